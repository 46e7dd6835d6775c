import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useStateFor } from "../../table/useStateFor";
import { Barrow } from "./Barrow";
import { Clock } from "./Clock";
import { type Choice, choicesOf, type Held } from "./choices";
import { Goal } from "./Goal";
import { focusSquare, useKeys } from "./keys";
import { Party } from "./Party";
import { PromptBar } from "./PromptBar";
import { sceneOf } from "./scene";
import { ENTRANCE } from "./squares";
import { Threats } from "./Threats";
import { Tray } from "./Tray";
import { activeHero, type Props } from "./types";
import { whyNotThere } from "./whyNot";

interface Picked {
  held?: Held;
  /** Several choices in one square, to be shown as buttons. */
  asked?: Choice[];
}

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const root = useRef<HTMLDivElement>(null);
  // What is picked up is put down as soon as the position changes.
  const [picked, setPicked] = useStateFor<Picked>(JSON.stringify(view));
  const held = session.deciding ? picked?.held : undefined;
  const choices = choicesOf(props, held);
  const home = activeHero(view)?.square ?? ENTRANCE;

  const hold = (next: Held): void => {
    if (!session.deciding) session.whyNot("It is not your turn.");
    else if (view.aiming) session.whyNot("First tap a lit square.");
    else if (view.phase === "give-up") session.whyNot("First give up one of your dice.");
    else setPicked(JSON.stringify(next) === JSON.stringify(held) ? undefined : { held: next });
  };
  const onDie = (place: number): void => {
    const die = view.dice[place];
    if (session.can("throw")) session.play("throw");
    else if (!session.deciding) session.whyNot("It is not your turn.");
    else if (!die || die.spent)
      session.whyNot(die ? "That die is spent." : "There is no such die.");
    else if (session.can(`give-up ${die.face}`)) session.play(`give-up ${die.face}`);
    else hold({ kind: "die", place, face: die.face });
  };
  const onChoice = (choice: Choice): void => {
    focusSquare(root, choice.square);
    setPicked(undefined);
    session.play(choice.move);
  };
  const asked = session.moves.length ? picked?.asked : undefined;
  const askedAt = asked?.[0]?.square;
  const onAim = (aimed: Choice[]): void => {
    if (aimed.length === 1) onChoice(aimed[0] as Choice);
    else setPicked({ held, asked: aimed });
  };
  const onSquare = (square: string): void => {
    const there = choices.filter((choice) => choice.square === square);
    // A tap beside an open menu only closes it.
    if (asked) setPicked({ held });
    else if (there.length) onAim(there);
    else if (session.moves.length) session.whyNot(whyNotThere(props, held, square));
  };
  const putDown = (): void => {
    if (askedAt) focusSquare(root, askedAt);
    setPicked(asked && { held });
  };
  const play = (move: string): (() => void) | undefined =>
    session.can(move) ? () => session.play(move) : undefined;
  useKeys(root, {
    home,
    onThrow: play("throw"),
    onEnd: play("end"),
    onHint: session.hint,
    onEscape: (held || asked) && putDown,
    onDie: (place) => {
      if (view.phase === "throw" && session.deciding)
        return session.whyNot("Throw the dice first.");
      onDie(place);
      focusSquare(root, home);
    },
  });

  const scene = { ...props, view: sceneOf(props) };
  const aiming = { aimed: held || view.aiming ? choices : [], onAim };
  return (
    <>
      <div ref={root} class="okc-board">
        <Clock {...scene} />
        <Barrow
          {...scene}
          choices={choices}
          asked={asked}
          onSquare={session.deciding ? onSquare : undefined}
          onChoice={onChoice}
        />
        <Threats {...scene} {...aiming} />
        <Party {...scene} {...aiming} />
        <Goal {...scene} />
        <Tray {...props} held={held} onDie={onDie} onHold={hold} />
      </div>
      <PromptBar {...props} held={held} choices={choices} />
    </>
  );
}
