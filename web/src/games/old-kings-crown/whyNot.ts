import { sentence } from "../../api/words";
import type { Held } from "./choices";
import type { Props } from "./types";

/** Why a tap on a square did nothing. */
export function whyNotThere({ view }: Props, held: Held | undefined, square: string): string {
  if (view.aiming) return "It cannot be aimed there. Choose a lit square.";
  if (view.phase === "give-up") return "First give up one of your dice.";
  if (held && held.kind !== "die") return "It cannot be used there. Choose a lit square.";
  if (view.phase === "throw") return "Throw the dice first.";
  if (view.barred[square]) return sentence(view.barred[square]);
  return `${held ? `A ${held.face} has` : "Your dice have"} nothing to do in this room.`;
}
