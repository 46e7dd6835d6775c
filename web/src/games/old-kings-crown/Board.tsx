import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Ask } from "./Ask";
import { Barrow } from "./Barrow";
import { type Choice, choicesOf, type Held, whyNotThere } from "./choices";
import { focusSquare, useKeys } from "./keys";
import { Party } from "./Party";
import { sceneOf } from "./scene";
import { ENTRANCE } from "./squares";
import { Clock, Threats } from "./Threats";
import { Tray } from "./Tray";
import { activeHero, type Props } from "./types";

interface Picked {
  held: Held;
  /** The square whose several choices are showing. */
  asked?: string;
}

/** What the player has picked up. It is put down as soon as the position changes. */
function usePicked({ view }: Props): [Picked | undefined, (picked?: Picked) => void] {
  const position = JSON.stringify(view);
  const [kept, keep] = useState<{ position: string; picked?: Picked }>();
  const picked = kept?.position === position ? kept.picked : undefined;
  return [picked, (next) => keep({ position, picked: next })];
}

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const root = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = usePicked(props);
  const held = session.deciding ? picked?.held : undefined;
  const choices = choicesOf(props, held);
  const home = activeHero(view)?.square ?? ENTRANCE;

  const hold = (next: Held): void => {
    if (!session.deciding) session.whyNot("It is not your turn.");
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
  const onSquare = (square: string): void => {
    const [first, second] = choices.filter((choice) => choice.square === square);
    if (!first || !held) session.whyNot(whyNotThere(props, held, square));
    else if (second) setPicked({ held, asked: square === picked?.asked ? undefined : square });
    else onChoice(first);
  };
  const putDown = (): void => {
    if (picked?.asked) focusSquare(root, picked.asked);
    setPicked(picked?.asked ? { held: picked.held } : undefined);
  };
  const play = (move: string): (() => void) | undefined =>
    session.can(move) ? () => session.play(move) : undefined;
  useKeys(root, {
    home,
    onThrow: play("throw"),
    onEnd: play("end"),
    onEscape: held && putDown,
    onDie: (place) => {
      if (view.phase === "throw" && session.deciding)
        return session.whyNot("Throw the dice first.");
      onDie(place);
      focusSquare(root, home);
    },
  });

  const scene = { ...props, view: sceneOf(props) };
  return (
    <>
      <div ref={root} class="okc-board">
        <Clock {...scene} />
        <Barrow
          {...scene}
          choices={choices}
          asked={picked?.asked}
          onSquare={session.deciding ? onSquare : undefined}
          onChoice={onChoice}
        />
        <Threats {...scene} />
        <Party {...scene} />
        <Tray {...props} held={held} onDie={onDie} onHold={hold} />
      </div>
      <Ask {...props} held={held} choices={choices} />
    </>
  );
}
