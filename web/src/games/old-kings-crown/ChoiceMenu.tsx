import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "./choices";
import { DieFace } from "./DieFace";
import { placeOf } from "./squares";
import { heroOf, type Props } from "./types";

interface MenuProps extends Props {
  square: string;
  choices: Choice[];
  onChoice: (choice: Choice) => void;
}

/** A square's several choices. It opens on the side of the square that has more room. */
export function ChoiceMenu({ view, catalogue, square, choices, onChoice }: MenuProps): JSX.Element {
  const menu = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => menu.current?.querySelector("button")?.focus(), []);
  const [x, y] = placeOf(square);
  return (
    <fieldset
      ref={menu}
      class={`okc-menu ${y < 3 ? "okc-below" : "okc-above"}`}
      style={{ "--x": x, "--y": y }}
      aria-label={`Choices in ${square}`}
    >
      {choices.map((choice) => (
        <button key={choice.move} type="button" class="button" onClick={() => onChoice(choice)}>
          {choice.die && <DieFace face={choice.die} />}
          {choice.label}
          {choice.die && <span class="unseen">, with the {choice.die}</span>}
        </button>
      ))}
      {view.active && choices.some(({ verb }) => verb === "skill") && (
        <p>{heroOf(catalogue, view.active).text}</p>
      )}
    </fieldset>
  );
}
