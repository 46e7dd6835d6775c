import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Prompt } from "../../table/Prompt";
import { Token } from "./faces";
import { cardOf, columnAt, familyAt, type Offer, type Props, recruitMove } from "./types";
import { coins, rubies } from "./words";

const TIPS = {
  heirloom: "Once it is sold, owing a Ruby that you lack puts you out.",
  blind: "Rivals learn what it is only when it turns up.",
  priced: "Rubies can stand in for Coins, but they are your score.",
  free: "Prices fall each round, but a late recruit works fewer times.",
};

/** The price in Coins first; a second button steps through the dearer mixes. */
export function Payment({
  view,
  catalogue,
  session,
  offer,
}: Props & { offer: Offer }): JSX.Element {
  const [swaps, setSwaps] = useState(0);
  const price = columnAt(view, offer.level).price ?? 0;
  const chest = view.chest ?? { coins: 0, rubies: 0 };
  const heirloom = familyAt(view, session.seat ?? 0).heirloom ? catalogue.heirloom : 0;
  const fewest = Math.max(0, price - chest.coins);
  const mixes = Math.min(price, chest.rubies + heirloom) - fewest + 1;
  const gems = fewest + (swaps % mixes);
  const parts = [gems < price && coins(price - gems), gems > 0 && rubies(gems)].filter(Boolean);
  const moves = [
    ...(view.picked ? [] : [recruitMove(offer)]),
    ...(price ? [`pay ${parts.join(" ")}`.toLowerCase()] : []),
  ];
  const face = offer.card ? cardOf(catalogue, offer.card) : undefined;
  const sells = gems > chest.rubies;
  return (
    <Prompt
      ask={
        <>
          <b>{face?.name ?? `Top card of level ${offer.level}`}.</b>{" "}
          {face?.text ?? "You see it once it is yours."}{" "}
          {sells && <b class="fc-warning">This sells your Heirloom.</b>}
        </>
      }
      tip={TIPS[sells ? "heirloom" : !face ? "blind" : price ? "priced" : "free"]}
    >
      {mixes > 1 && (
        <button type="button" class="button" onClick={() => setSwaps(swaps + 1)}>
          {(swaps + 1) % mixes ? "Use a Ruby" : "Coins first"}
        </button>
      )}
      <button
        type="button"
        class="button primary"
        aria-label={`Recruit for ${parts.join(", ") || "free"}`}
        disabled={!session.can(moves[0] as string)}
        onClick={() => session.play(...moves)}
      >
        Recruit for {price === 0 && "free"}
        {gems < price && (
          <span>
            {price - gems} <Token effect="coin" catalogue={catalogue} />
          </span>
        )}
        {gems > 0 && (
          <span>
            {gems} <Token effect="ruby" catalogue={catalogue} />
          </span>
        )}
      </button>
    </Prompt>
  );
}
