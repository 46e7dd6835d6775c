import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../table/session";
import { useStateFor } from "../../table/useStateFor";
import type { Question, View } from "./types";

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

export function usePassing(view: View, session: Session): Passing {
  const [waved = [], setWaved] = useStateFor<string[]>(`${session.seat} ${view.round}`);
  const sentFor = useRef<View>(undefined);
  const question = session.deciding ? view.prompt : null;
  const passable = question && (view.always_ask ? WINDOWS : RECURRING).includes(question.kind);
  const offers = passable ? offersIn(question, view.always_ask) : [];
  const at = (occasion: string): string[] => offers.map((offer) => `${occasion}: ${offer}`);
  const here = at(occasionFor(view, session.seat));
  const refused = sentFor.current === view && session.moves.length > 0;
  const now = here.length > 0 && here.every((offer) => waved.includes(offer)) && !refused;

  const due = now && session.can("pass");
  useEffect(() => {
    if (!due) return;
    sentFor.current = view;
    session.playUnasked("pass");
  }, [due, view]);

  const start = (): void => {
    setWaved([...waved, ...here, ...at(ONLOOKING)]);
    sentFor.current = view;
    session.play("pass");
  };
  return {
    now,
    // A shared device forgets a seat's wishes each time that it is handed on.
    start: passable && !session.holder ? start : undefined,
    stop: waved.length ? () => setWaved(undefined) : undefined,
  };
}

/** For a seat that is asked in every window, no hidden card counts: a stop would betray it. */
function offersIn({ kind, options }: Question, publicOnly: boolean): string[] {
  return options
    .filter(({ card, piece }) => !(publicOnly && card && !piece))
    .map(({ move }) => (move === "pass" ? move : `${kind} ${move}`));
}

const ONLOOKING = "onlooking";

function occasionFor({ challenge, phase, active }: View, seat: number | null): string {
  if (challenge?.attacker === seat) return "attacking";
  if (challenge?.target === seat || challenge?.defender === seat) return "defending";
  return phase === "challenges" && active === seat ? "own turn" : ONLOOKING;
}
