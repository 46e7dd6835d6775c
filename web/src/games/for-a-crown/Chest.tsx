import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Heirloom, Token } from "./faces";
import { familyAt, type Props } from "./types";
import { coins, rubies } from "./words";

/** This seat's own chest, which nobody else sees. */
export function Chest({ view, catalogue, session }: Props): JSX.Element | null {
  if (!view.chest || session.seat === null) return null;
  const { heirloom } = familyAt(view, session.seat);
  // A debt shows for a moment, before the Heirloom is sold to meet it.
  const gems = Math.max(0, view.chest.rubies);
  const said = `Your chest: ${rubies(gems)}, ${coins(view.chest.coins)}`;
  return (
    <section class="fc-chest" aria-label={said}>
      <Icon name="open-treasure-chest" />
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
