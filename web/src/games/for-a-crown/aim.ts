import { familyAt, type Holding } from "./types";

export const isAiming = ({ session }: Holding): boolean =>
  session.moves.some((move) => /^(rob|bandit|target) /.test(move));

/** The blows that may be aimed at a seat now. A card that offers a choice may allow both. */
export function blowsAt({ view, session }: Holding, seat: number): string[] {
  const { family } = familyAt(view, seat);
  return [`rob ${family}`, `bandit ${family}`, `target ${family}`].filter(session.can);
}

/** A family's plate, or its Portrait, has been chosen as a target. */
export function aimAt(props: Holding, seat: number): void {
  const { view, session, hold } = props;
  const blows = blowsAt(props, seat);
  if (blows.length === 1) session.play(...blows);
  else if (blows.length) hold({ rival: seat });
  else if (familyAt(view, seat).space === null) session.whyNot("That family is out of the game.");
  else session.whyNot("Choose a rival, not yourself.");
}
