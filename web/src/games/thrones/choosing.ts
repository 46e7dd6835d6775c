import { useEffect } from "preact/hooks";
import { messageOf } from "../../api/http";
import type { Session } from "../../table/session";
import { useStateFor } from "../../table/useStateFor";
import { copiesOf, type Option, type Question, type View } from "./types";
import { sayOption } from "./words";

const STALE = 409;
const ILLEGAL = 422;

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
  /** What the rules say that the picks would bring. Undefined while their answer is on its way. */
  forecast?: Question["forecast"];
  /** The characters that would add no STR to the picks. */
  uncounted: string[];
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

/** The picks after a click on `ref`. With no `room` for another, the oldest makes way. */
export function toggled(picks: string[], ref: string, room: number): string[] {
  if (picks.includes(ref)) return picks.filter((each) => each !== ref);
  return [...(picks.length < room ? picks : picks.slice(1)), ref];
}

/** The question as the rules would put it after these moves. Undefined until they have said. */
function usePreview(
  view: View,
  session: Session,
  moves: string[],
  onRefused: () => void,
): Question | undefined {
  const subject = JSON.stringify([moves, view.prompt]);
  const [answer, setAnswer] = useStateFor<View>(subject);
  useEffect(() => {
    if (!moves.length) return;
    let wanted = true;
    session.preview?.(moves).then(
      (previewed) => wanted && setAnswer(previewed as View),
      (error) => {
        if (!wanted || error.status === STALE) return;
        session.whyNot(messageOf(error));
        if (error.status === ILLEGAL) onRefused();
      },
    );
    return () => {
      wanted = false;
    };
  }, [subject]);
  return (moves.length ? answer : view)?.prompt ?? undefined;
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
  const moves = unsent.flatMap(optionsAt).map(({ move }) => move);
  const previewed = usePreview(view, session, moves, () => setLocal(unsent.slice(0, -1)));
  const able = question?.run ? options.flatMap(({ piece }) => piece ?? []) : [];
  const room = question ? question.most - question.picked.length : 0;

  const onChoose = (spot: Spot, card: string): (() => void) | undefined => {
    if (!question) return undefined;
    const open = optionsAt(spot).length > 0;
    if (question.run && open) return () => setLocal(toggled(unsent, spot, room));
    const barred = question.barred[spot];
    if (barred) return () => session.whyNot(`Not that one: ${barred}.`);
    if (!open && !(spot === pileSpot("hand", card) && question.barred[card])) return undefined;
    return () => setHeld(held?.spot === spot ? undefined : { spot, card });
  };
  return {
    question,
    held,
    picks: question?.run ? [...question.picked, ...unsent] : [],
    forecast: question?.run ? previewed?.forecast : null,
    uncounted: question ? (previewed ?? question).uncounted : [],
    optionsAt,
    onChoose,
    pickAll:
      able.length > 1 && able.length <= room && !session.lesson ? () => setLocal(able) : undefined,
    putDown: () => setHeld(undefined),
    play: (move) => {
      setHeld(undefined);
      session.play(move);
    },
    declare: () => session.play(...moves, "done"),
  };
}
