import type { ComponentChildren, JSX } from "preact";
import { Piece } from "../../pieces/Piece";
import type { Choice } from "./choices";

/** For a list of figures: what is held can be aimed at one of them. */
export interface Aiming {
  aimed: Choice[];
  onAim: (choices: Choice[]) => void;
}

interface Props extends Aiming {
  /** All that the plaque shows, in words. */
  label: string;
  class: string;
  closeUp: ComponentChildren;
  children: ComponentChildren;
}

/** A hero's mat or a monster's entry. Unless it is a target, a tap shows its cards. */
export function Plaque({ aimed, onAim, ...props }: Props): JSX.Element {
  const lit = aimed.length > 0;
  return (
    <Piece
      label={props.label}
      class="okc-plaque"
      lit={lit}
      onChoose={lit ? () => onAim(aimed) : undefined}
      closeUp={props.closeUp}
    >
      <span class={props.class} aria-hidden="true">
        {props.children}
      </span>
    </Piece>
  );
}

export function Health({ now, full }: { now: number; full: number }): JSX.Element {
  return (
    <span class="okc-health">
      <span class="okc-bar">
        {Array.from({ length: full }, (_, point) => (
          <i key={point} class={point < now ? "okc-full" : ""} />
        ))}
      </span>
      <b>{now || "Down"}</b>
    </span>
  );
}
