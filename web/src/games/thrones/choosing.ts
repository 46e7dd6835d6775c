import { useState } from "preact/hooks";
import type { Session } from "../../table/session";
import { copiesOf, type Option, type Question, type View } from "./types";

/** Where a card is: its ref if it is in play, or else its pile and id. */
export type Spot = string;

export const pileSpot = (zone: string, card: string): Spot => `${zone} ${card}`;

export function spotOf(option: Option): Spot | undefined {
  if (option.piece || !option.card) return option.piece ?? undefined;
  const owner = /@\d+/.exec(option.move)?.[0] ?? "";
  return pileSpot(option.zone ?? "", option.card + owner);
}

/** The hand, less the cards already put down for setup. */
export function handOf(view: View): [id: string, copies: number][] {
  const placed = new Map(copiesOf(view.planned));
  return copiesOf(view.hand ?? [])
    .map(([id, copies]): [string, number] => [id, copies - (placed.get(id) ?? 0)])
    .filter(([, copies]) => copies > 0);
}

/** The options whose cards are not on the table or in hand, and those with no card at all. */
export function elsewhere(view: View): Option[] {
  const shown = new Set<Spot | undefined>([
    ...view.pieces.map((piece) => piece.ref),
    ...handOf(view).map(([id]) => pileSpot("hand", id)),
    ...(view.shadows ?? []).map((id) => pileSpot("shadows", id)),
  ]);
  return view.prompt?.options.filter((option) => !shown.has(spotOf(option))) ?? [];
}

export const isPlain = (option: Option): boolean =>
  !option.card && !option.title && option.seat === null;

/** The plain options that the prompt has room for. Any others go in the middle of the table. */
export function promptButtons(question: Question): Option[] {
  const plain = question.options.filter(isPlain);
  return plain.length <= 2 ? plain : plain.filter(({ move }) => ["done", "pass"].includes(move));
}

interface Held {
  spot: Spot;
  card: string;
}

/** What the player has picked up or picked out, before anything is sent. */
export interface Choosing {
  /** Null unless this seat is deciding. */
  question: Question | null;
  held?: Held;
  /** The attackers or defenders so far, by ref. */
  picks: string[];
  optionsAt(spot: Spot): Option[];
  /** What a click on a card does, if it does more than show it. */
  onChoose(spot: Spot, card: string): (() => void) | undefined;
  putDown(): void;
  play(move: string): void;
  /** Sends the picks, and ends the declaration. */
  declare(): void;
}

export function useChoosing(view: View, session: Session): Choosing {
  const question = session.deciding ? view.prompt : null;
  const options = question?.options ?? [];
  const challenges = session.log.filter((entry) => entry.kind === "challenge").length;
  const [held, setHeld] = useStateFor<Held>(`${session.seat} ${JSON.stringify(question)}`);
  const [local = [], setLocal] = useStateFor<string[]>(
    `${session.seat} ${question?.kind} ${challenges} ${view.challenge?.target}`,
  );
  const optionsAt = (spot: Spot): Option[] => options.filter((each) => spotOf(each) === spot);
  const unsent = local.filter((ref) => optionsAt(ref).length > 0);
  const picks = question?.run ? [...question.picked, ...unsent] : [];

  const toggle = (ref: string, most: number): void => {
    if (unsent.includes(ref)) setLocal(unsent.filter((each) => each !== ref));
    else setLocal([...(picks.length < most ? unsent : unsent.slice(1)), ref]);
  };
  const onChoose = (spot: Spot, card: string): (() => void) | undefined => {
    if (!question) return undefined;
    const open = optionsAt(spot).length > 0;
    if (question.run && open) return () => toggle(spot, question.most);
    const barred = question.barred[spot];
    if (barred) return () => session.whyNot(`Not that one: ${barred}.`);
    if (!open && !(spot === pileSpot("hand", card) && question.barred[card])) return undefined;
    return () => setHeld(held?.spot === spot ? undefined : { spot, card });
  };
  return {
    question,
    held,
    picks,
    optionsAt,
    onChoose,
    putDown: () => setHeld(undefined),
    play: (move) => {
      setHeld(undefined);
      session.play(move);
    },
    declare: () => session.play(...unsent.flatMap(optionsAt).map(({ move }) => move), "done"),
  };
}

/** State that is forgotten when its subject changes. */
export function useStateFor<T>(subject: string): [T | undefined, (value: T | undefined) => void] {
  const [state, setState] = useState<{ subject: string; value?: T }>();
  const value = state?.subject === subject ? state.value : undefined;
  return [value, (next) => setState({ subject, value: next })];
}
