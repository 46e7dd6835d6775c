import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../api/memory";
import type { Session } from "../../table/session";
import type { View } from "./types";

/** Windows that open again and again with the same cards to offer. */
const RECURRING = ["action", "shadows"];
export const WINDOWS = [...RECURRING, "response", "save", "cancel"];

/**
 * "Keep passing": this browser passes for its player, and the server sees only ordinary passes.
 * It lasts for the round, and for the cards that were on offer. It asks again when the player's
 * own challenges begin, when they first attack and when they first defend.
 */
export interface Passing {
  /** The present window is being passed, and is not put to the player. */
  now: boolean;
  /** Set when the present window may be waved off. */
  start?: () => void;
  /** Set while it is on. */
  stop?: () => void;
}

/** The wish outlasts a reload, and is cleared out with its table's drafts. */
const key = (): string => `draft.${location.pathname.split("/").at(-1)}.passing`;

interface Wish {
  /** The seat and round. */
  subject: string;
  waved: string[];
}

export function usePassing(view: View, session: Session): Passing {
  const subject = `${session.seat} ${view.round}`;
  const [wish, setWish] = useState(() => (session.holder ? undefined : recall<Wish>(key())));
  const waved = wish?.subject === subject ? wish.waved : [];
  const wave = (offers: string[]): void => {
    setWish({ subject, waved: offers });
    remember(key(), { subject, waved: offers });
  };
  const sentFor = useRef<View>(undefined);
  const asked = session.deciding && !session.lesson && isPassable(view);
  const refused = sentFor.current === view && session.moves.length > 0;
  const now = asked && isWavedOff(view, session.seat, waved) && !refused;

  const due = now && session.can("pass");
  useEffect(() => {
    if (!due) return;
    sentFor.current = view;
    session.playUnasked("pass");
  }, [due, view]);

  const start = (): void => {
    wave([...waved, ...wavingOff(view, session.seat)]);
    sentFor.current = view;
    session.play("pass");
  };
  return {
    now,
    // A shared device forgets a seat's wishes each time that it is handed on.
    start: asked && !session.holder ? start : undefined,
    stop: waved.length ? () => wave([]) : undefined,
  };
}

/** A window in which a card must be played has no pass. */
export const isPassable = ({ prompt, always_ask }: View): boolean =>
  (always_ask ? WINDOWS : RECURRING).includes(prompt?.kind ?? "") &&
  Boolean(prompt?.options.some(({ move }) => move === "pass"));

/** What "Keep passing" in this window waves off: its offers, now and while only looking on. */
export const wavingOff = (view: View, seat: number | null): string[] =>
  [occasionFor(view, seat), ONLOOKING].flatMap((occasion) => offersAt(occasion, view));

export const isWavedOff = (view: View, seat: number | null, waved: string[]): boolean =>
  offersAt(occasionFor(view, seat), view).every((offer) => waved.includes(offer));

/** For a seat that is asked in every window, no hidden card counts: a stop would betray it. */
function offersAt(occasion: string, { prompt, always_ask }: View): string[] {
  return (prompt?.options ?? [])
    .filter(({ card, piece }) => !(always_ask && card && !piece))
    .map(({ move }) => `${occasion}: ${move === "pass" ? move : `${prompt?.kind} ${move}`}`);
}

const ONLOOKING = "onlooking";

function occasionFor({ challenge, phase, active }: View, seat: number | null): string {
  if (challenge?.attacker === seat) return "attacking";
  if (challenge?.target === seat || challenge?.defender === seat) return "defending";
  return phase === "challenges" && active === seat ? "own turn" : ONLOOKING;
}
