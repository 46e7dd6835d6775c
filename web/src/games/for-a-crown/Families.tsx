import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { Nameplate } from "../../table/Nameplate";
import { Crest, Token, tint } from "./faces";
import { DeckRow } from "./SharedDeck";
import { coins, crestOf, factsOf, familyAt, type Holding, type Props, rubies } from "./types";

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
  const { view, catalogue, session, held, hold, seat } = props;
  const family = familyAt(view, seat);
  const crest = crestOf(props, seat);
  const out = family.space === null;
  const aims = [`rob ${family.family}`, `bandit ${family.family}`].filter(session.can);
  const aiming = session.moves.some((move) => /^(rob|bandit) /.test(move));
  const choose = (): void => {
    if (aims.length === 1) session.play(...aims);
    else if (aims.length) hold({ rival: seat });
    else session.whyNot(out ? "That family is out of the game." : "Choose a rival, not yourself.");
  };
  const standing = out
    ? "eliminated"
    : `${family.bandits} ${family.bandits === 1 ? "Bandit" : "Bandits"}, Heirloom ${family.heirloom ? "kept" : "sold"}`;
  const title = `${session.name(seat)}, the ${crest.name}`;
  const opened = session.log
    .slice(0, session.told)
    .some((e) => e.kind === "chest" && e.seat === seat);
  return (
    <div class={`fc-seat ${out ? "out" : ""}`} style={tint(crest)}>
      <Piece
        label={`${title}: ${standing}`}
        class={`fc-plate ${session.waitingFor.includes(seat) ? "acting" : ""}`}
        lit={aims.length > 0}
        selected={held.rival === seat || undefined}
        onChoose={aiming ? choose : undefined}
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
          <span class="fc-holdings">Eliminated</span>
        ) : (
          <span class="fc-holdings">
            <Icon
              class="fc-lid"
              name={seat === session.seat || opened ? "open-chest" : "locked-chest"}
            />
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

function Heirloom({ kept }: { kept: boolean }): JSX.Element {
  return (
    <span class={`fc-heirloom ${kept ? "" : "sold"}`} title={kept ? "Heirloom" : "Heirloom sold"}>
      <Icon name="gem-pendant" />
    </span>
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

export function OwnChest({ view, catalogue, session }: Props): JSX.Element | null {
  if (!view.chest || session.seat === null) return null;
  const { heirloom } = familyAt(view, session.seat);
  // A debt shows for a moment, before the Heirloom is sold to meet it.
  const gems = Math.max(0, view.chest.rubies);
  const said = `Your chest: ${rubies(gems)}, ${coins(view.chest.coins)}`;
  return (
    <section class="fc-chest" aria-label={said}>
      <Icon name="open-treasure-chest" class="fc-lid" />
      <span>
        <Token effect="ruby" catalogue={catalogue} />
        <b key={gems}>{gems}</b>
        <small>Rubies</small>
      </span>
      <span>
        <Token effect="coin" catalogue={catalogue} />
        <b key={view.chest.coins}>{view.chest.coins}</b>
        <small>Coins</small>
      </span>
      <span>
        <Heirloom kept={heirloom} />
        <b>{heirloom ? catalogue.heirloom : 0}</b>
        <small>{heirloom ? "Heirloom" : "Sold"}</small>
      </span>
    </section>
  );
}
