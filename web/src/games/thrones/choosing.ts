import type { Session } from "../../table/session";
import { useStateFor } from "../../table/useStateFor";
import { copiesOf, type Option, type Question, type View } from "./types";
import { sayOption } from "./words";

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

/** The options that are neither a card on the table or in hand, nor a button of the prompt. */
export function trayOptions(view: View, question: Question): Option[] {
  const shown = new Set<Spot | undefined>([
    ...view.pieces.map((piece) => piece.ref),
    ...handOf(view).map(([id]) => pileSpot("hand", id)),
    ...(view.shadows ?? []).map((id) => pileSpot("shadows", id)),
  ]);
  const buttons = promptButtons(question);
  return question.options.filter((each) => !shown.has(spotOf(each)) && !buttons.includes(each));
}

export const isPlain = (option: Option): boolean =>
  !option.card && !option.title && option.seat === null;

/** On a phone, it has room for one long button or two short ones. */
export function fitThePrompt(options: Option[]): boolean {
  const letters = options.map(sayOption).join("").length;
  return options.length <= 2 && letters <= (options.length === 1 ? 56 : 44);
}

/** The plain options that the prompt has room for. Any others go in the middle of the table. */
export function promptButtons(question: Question): Option[] {
  const plain = question.options.filter(isPlain);
  return fitThePrompt(plain) ? plain : plain.filter(({ move }) => ["done", "pass"].includes(move));
}

export interface Held {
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
  /** Set when there are several attackers or defenders, and all of them may be picked. */
  pickAll?: () => void;
  putDown(): void;
  play(move: string): void;
  /** Sends the picks, and ends the declaration. */
  declare(): void;
}

export function useChoosing(view: View, session: Session, question: Question | null): Choosing {
  const options = question?.options ?? [];
  const challenges = session.log.filter((entry) => entry.kind === "challenge").length;
  const [held, setHeld] = useStateFor<Held>(`${session.seat} ${JSON.stringify(question)}`);
  const [local = [], setLocal] = useStateFor<string[]>(
    `${session.seat} ${question?.kind} ${challenges} ${view.challenge?.target}`,
  );
  const optionsAt = (spot: Spot): Option[] => options.filter((each) => spotOf(each) === spot);
  const unsent = local.filter((ref) => optionsAt(ref).length > 0);
  const picks = question?.run ? [...question.picked, ...unsent] : [];
  const able = question?.run ? options.flatMap(({ piece }) => piece ?? []) : [];
  const allFit = question && question.picked.length + able.length <= question.most;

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
    pickAll: allFit && able.length > 1 ? () => setLocal(able) : undefined,
    putDown: () => setHeld(undefined),
    play: (move) => {
      setHeld(undefined);
      session.play(move);
    },
    declare: () => session.play(...unsent.flatMap(optionsAt).map(({ move }) => move), "done"),
  };
}
