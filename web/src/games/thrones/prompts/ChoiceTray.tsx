import type { ComponentChildren, JSX } from "preact";
import { capitalised } from "../../../api/words";
import { ChallengeIcon, Crest } from "../cards/icons";
import { TableCard } from "../cards/TableCard";
import { TitleCard } from "../cards/TitleCard";
import { spotOf } from "../choosing";
import { useBoard } from "../context";
import { type Option, playerAt } from "../types";
import { sayClaim } from "../words";
import "./choice-tray.css";

const UNLABELLED = ["plots", "deck", "lifted", "stowed"];

/** Choices that have no place on the table: plots, cards in piles, titles, players, challenges. */
export function ChoiceTray({
  options,
  children,
}: {
  options: Option[];
  children: ComponentChildren;
}): JSX.Element {
  const cards = new Map(options.filter(({ card }) => card).map((each) => [spotOf(each), each]));
  const challenges = options.filter((option) => option.challenge);
  const others = options.filter((option) => !option.card && !option.challenge);
  return (
    <div class="th-tray" style={{ "--th-cards": cards.size }}>
      {[...cards].map(([spot, { card, zone }]) => (
        <TableCard
          key={spot}
          card={card ?? ""}
          spot={spot}
          note={
            zone && !UNLABELLED.includes(zone) ? capitalised(zone.replace("_", " ")) : undefined
          }
        />
      ))}
      {[...new Set(challenges.map((option) => option.seat))].map((seat) => (
        <Target key={seat} options={challenges.filter((option) => option.seat === seat)} />
      ))}
      {challenges.length > 0 && <Supported />}
      {others.map((option) => (
        <OtherChoice key={option.move} option={option} />
      ))}
      {children}
    </div>
  );
}

function Choice(props: { move: string; class: string; children: ComponentChildren }): JSX.Element {
  const { session, choosing } = useBoard();
  return (
    <button
      type="button"
      class={`th-choice ${props.class} ${session.lesson && session.can(props.move) ? "lit" : ""}`}
      disabled={!session.can(props.move)}
      onClick={() => choosing.play(props.move)}
    >
      {props.children}
    </button>
  );
}

function OtherChoice({ option }: { option: Option }): JSX.Element {
  const { view, session } = useBoard();
  const { move, label, title, seat } = option;
  if (title) {
    return (
      <Choice move={move} class="th-title-choice">
        <TitleCard id={title} />
      </Choice>
    );
  }
  return (
    <Choice move={move} class="button">
      {seat !== null && <Crest house={playerAt(view, seat).house} />}
      {seat === null ? label : session.name(seat)}
    </Choice>
  );
}

/** The challenges that may be made against one seat: the odds of each, and what a win brings. */
function Target({ options }: { options: Option[] }): JSX.Element {
  const { view, session } = useBoard();
  const seat = options[0]?.seat ?? 0;
  const { claim } = playerAt(view, session.seat ?? 0);
  return (
    <div class="th-target">
      <span class="th-target-name" aria-hidden="true">
        <Crest house={playerAt(view, seat).house} /> <b>{session.name(seat)}</b>
      </span>
      {options.map(
        ({ move, challenge: type, strengths }) =>
          type && (
            <Choice key={move} move={move} class={`th-challenge th-${type}`}>
              <ChallengeIcon type={type} />
              <span>
                <b>{capitalised(type)}</b>
                <span class="unseen"> against {session.name(seat)}, standing STR </span>
                <span>{strengths?.join(" v ")}</span> <small>{sayClaim(type, claim)}</small>
              </span>
            </Choice>
          ),
      )}
    </div>
  );
}

/** Why a rival in a melee is not among the targets. */
function Supported(): JSX.Element | null {
  const { view, session } = useBoard();
  const seat = view.prompt?.supported ?? null;
  if (seat === null) return null;
  return <p class="th-supported">You support {session.name(seat)}, and may not attack them.</p>;
}
