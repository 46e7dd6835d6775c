import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Clash } from "./Clash";
import { TableCard } from "./cards";
import { elsewhere, promptButtons, spotOf } from "./choosing";
import { ChallengeIcon, Crest } from "./faces";
import { TitleCard } from "./Titles";
import { useTable } from "./table";
import { type ChallengeType, capital, type Option, playerAt, type View } from "./types";
import { sayOption } from "./words";
import "./stage.css";

/** The middle of the table: the challenge, and every choice that has no other place. */
export function Stage(): JSX.Element {
  const { view, choosing } = useTable();
  const { question } = choosing;
  const inPrompt = question ? promptButtons(question) : [];
  const options = question ? elsewhere(view).filter((each) => !inPrompt.includes(each)) : [];
  const cards = new Map(options.filter(({ card }) => card).map((each) => [spotOf(each), each]));
  const challenges = options.filter((option) => option.challenge);
  const others = options.filter((option) => !option.card && !option.challenge);
  const idle = !view.challenge && !options.length && !question?.source;
  return (
    <section class="th-stage" aria-label="The middle of the table">
      {view.challenge && <Clash challenge={view.challenge} />}
      {question?.source && <TableCard card={question.source} tile note="Source" />}
      {options.length > 0 && (
        <div class="th-tray">
          {[...cards].map(([spot, { card, zone }]) => (
            <TableCard
              key={spot}
              card={card ?? ""}
              spot={spot}
              note={zone && zone !== "plots" && zone !== "deck" ? capital(zone) : undefined}
            />
          ))}
          {[...new Set(challenges.map((option) => option.seat))].map((seat) => (
            <Target key={seat} options={challenges.filter((option) => option.seat === seat)} />
          ))}
          {others.map((option) => (
            <OtherChoice key={option.move} option={option} />
          ))}
        </div>
      )}
      {idle && <Lull />}
    </section>
  );
}

function Choice(props: { move: string; class: string; children: ComponentChildren }): JSX.Element {
  const { session, choosing } = useTable();
  return (
    <button
      type="button"
      class={`th-choice ${props.class}`}
      disabled={!session.can(props.move)}
      onClick={() => choosing.play(props.move)}
    >
      {props.children}
    </button>
  );
}

function OtherChoice({ option }: { option: Option }): JSX.Element {
  const { view, session } = useTable();
  const { move, title, seat } = option;
  return (
    <Choice move={move} class={title ? "th-title-choice" : "button"}>
      {seat !== null && <Crest house={playerAt(view, seat).house} />}
      {title ? <TitleCard id={title} /> : sayOption(option, session.name)}
    </Choice>
  );
}

const standingStrength = (view: View, seat: number | null, type: ChallengeType): number =>
  view.pieces
    .filter((piece) => piece.controller === seat && !piece.kneeling && piece.icons.includes(type))
    .reduce((sum, piece) => sum + (piece.strength ?? 0), 0);

/** The challenges that may be made against one seat, with the STR that each side has standing. */
function Target({ options }: { options: Option[] }): JSX.Element {
  const { view, session } = useTable();
  const seat = options[0]?.seat ?? 0;
  return (
    <div class="th-target">
      <span class="th-target-name" aria-hidden="true">
        <Crest house={playerAt(view, seat).house} /> <b>{session.name(seat)}</b>
      </span>
      {options.map(
        ({ move, challenge: type }) =>
          type && (
            <Choice key={move} move={move} class={`th-challenge th-${type}`}>
              <ChallengeIcon type={type} />
              <span>
                <b>{capital(type)}</b>
                <span class="unseen"> against {session.name(seat)}, standing STR </span>
                <small>
                  {standingStrength(view, session.seat, type)} v{" "}
                  {standingStrength(view, seat, type)}
                </small>
              </span>
            </Choice>
          ),
      )}
    </div>
  );
}

/** Between challenges: how the last one went, and who is ahead for dominance. */
function Lull(): JSX.Element {
  const { view, catalogue, session } = useTable();
  const last = session.log
    .slice(0, session.told)
    .filter(({ kind }) => ["result", "dominance", "initiative"].includes(kind))
    .at(-1);
  return (
    <p class="th-lull">
      <span>{last?.text ?? `The first to ${catalogue.victory_power} power takes the throne.`}</span>
      {view.phase === "challenges" && (
        <span class="th-dominance">
          <Icon name="stone-throne" /> Dominance
          {view.players.map(({ house, dominance }, seat) => (
            <span key={seat}>
              <Crest house={house} /> <span class="unseen">{session.name(seat)}</span>
              <b>{dominance}</b>
            </span>
          ))}
        </span>
      )}
    </p>
  );
}
