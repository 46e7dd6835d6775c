import type { JSX } from "preact";
import { counted } from "../../api/words";
import { Piece } from "../../pieces/Piece";
import { Nameplate } from "../../table/Nameplate";
import { aimAt, blowsAt, isAiming } from "./aim";
import { Crest, Heirloom, Token, tint } from "./faces";
import { DeckRow } from "./SharedDeck";
import { crestOf, factsOf, familyAt, type Holding, type Props } from "./types";

export function Families(props: Holding): JSX.Element {
  return (
    <section
      class="fc-families"
      aria-label="Families"
      style={{ "--seats": props.view.families.length }}
    >
      {props.view.families.map((family, seat) => (
        <Plate key={family.family} {...props} seat={seat} />
      ))}
    </section>
  );
}

function Plate(props: Holding & { seat: number }): JSX.Element {
  const { view, catalogue, session, held, seat } = props;
  const family = familyAt(view, seat);
  const crest = crestOf(props, seat);
  const out = family.space === null;
  const standing = out
    ? "eliminated"
    : `${counted(family.bandits, "Bandit")}, Heirloom ${family.heirloom ? "kept" : "sold"}`;
  const title = `${session.name(seat)}, the ${crest.name}`;
  return (
    <div class={`fc-seat ${out ? "out" : ""}`} style={tint(crest)}>
      <Piece
        label={`${title}: ${standing}`}
        class={`fc-plate ${session.waitingFor.includes(seat) ? "acting" : ""}`}
        lit={blowsAt(props, seat).length > 0}
        selected={held.rival === seat || undefined}
        onChoose={isAiming(props) ? () => aimAt(props, seat) : undefined}
        closeUp={
          <>
            <h2>{title}</h2>
            <p>{standing}. In the shared deck:</p>
            <DeckRow {...props} owner={seat} />
          </>
        }
      >
        <Crest family={crest} />
        <Nameplate seat={seat} />
        {out ? (
          <span class="fc-holdings">Out</span>
        ) : (
          <span class="fc-holdings">
            <Heirloom kept={family.heirloom} />
            <span class={`fc-bandits ${family.bandits ? "" : "none"}`} title="Masked Bandits">
              <Token effect="bandit" catalogue={catalogue} />
              <b>{family.bandits}</b>
            </span>
          </span>
        )}
      </Piece>
      {factsOf(session.step).target === seat && <Change key={session.told} {...props} />}
    </div>
  );
}

/** What the step being told has given to a family, or taken from it. */
function Change({ catalogue, session }: Props): JSX.Element | null {
  const facts = factsOf(session.step);
  if (session.step?.kind === "eliminated") return null;
  const amounts = [
    ["coin", facts.coins],
    ["ruby", facts.rubies],
    ["bandit", facts.bandits],
  ] as const;
  return (
    <span class="fc-change" aria-hidden="true">
      {amounts.map(([effect, amount]) =>
        amount ? (
          <span key={effect}>
            {amount > 0 ? `+${amount}` : `−${-amount}`}
            <Token effect={effect} catalogue={catalogue} />
          </span>
        ) : null,
      )}
    </span>
  );
}
