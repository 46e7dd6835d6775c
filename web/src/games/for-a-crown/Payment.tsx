import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AreYouSure } from "../../pieces/AskFirst";
import { Prompt } from "../../table/Prompt";
import { Token } from "./faces";
import { cardOf, type Offer, type Props, recruitMove } from "./types";
import { coins, rubies } from "./words";

const TIPS = {
  heirloom: "Once it is sold, owing a Ruby that you lack puts you out.",
  blind: "Rivals learn what it is only when it turns up.",
  priced: "Rubies can stand in for Coins, but they are your score.",
  free: "Prices fall each round, but a late recruit works fewer times.",
};

export const SELLING = {
  deed: "Sell the Heirloom",
  warning: `It cannot be bought back. ${TIPS.heirloom}`,
};

/** The price in Coins first; a second button steps through the dearer mixes. */
export function Payment({
  view,
  catalogue,
  session,
  offer,
}: Props & { offer: Offer }): JSX.Element {
  const [swaps, setSwaps] = useState(0);
  const [asking, setAsking] = useState(false);
  const ways = view.prompt?.payments.filter(({ level }) => level === offer.level) ?? [];
  const taught = session.lesson && ways.find(({ move }) => session.can(move));
  const way = taught ?? ways[swaps % ways.length];
  const parts = [way?.coins && coins(way.coins), way?.rubies && rubies(way.rubies)].filter(Boolean);
  const moves = [...(view.picked ? [] : [recruitMove(offer)]), ...(way ? [way.move] : [])];
  const pay = (): void => session.play(...moves);
  const face = offer.card ? cardOf(catalogue, offer.card) : undefined;
  const sells = way?.sells_heirloom;
  return (
    <Prompt
      ask={
        <>
          <b>{face?.name ?? `Top card of level ${offer.level}`}.</b>{" "}
          {face?.text ?? "You see it once it is yours."}{" "}
          {sells && <b class="fc-warning">This sells your Heirloom.</b>}
        </>
      }
      tip={TIPS[sells ? "heirloom" : !face ? "blind" : way ? "priced" : "free"]}
    >
      {ways.length > 1 && !session.lesson && (
        <button type="button" class="button" onClick={() => setSwaps(swaps + 1)}>
          {(swaps + 1) % ways.length ? "Use a Ruby" : "Coins first"}
        </button>
      )}
      <button
        type="button"
        class="button primary"
        aria-label={`Recruit for ${parts.join(", ") || "free"}`}
        disabled={!session.can(moves[0] as string)}
        onClick={sells ? () => setAsking(true) : pay}
      >
        Recruit for {!way && "free"}
        {Boolean(way?.coins) && (
          <span>
            {way?.coins} <Token effect="coin" catalogue={catalogue} />
          </span>
        )}
        {Boolean(way?.rubies) && (
          <span>
            {way?.rubies} <Token effect="ruby" catalogue={catalogue} />
          </span>
        )}
      </button>
      {asking && <AreYouSure {...SELLING} onSure={pay} onClose={() => setAsking(false)} />}
    </Prompt>
  );
}
