import type { ComponentChildren, JSX } from "preact";
import { Piece } from "../../pieces/Piece";

interface Props {
  /** All that the plaque shows, in words. */
  label: string;
  class: string;
  closeUp: ComponentChildren;
  children: ComponentChildren;
}

/** A hero's mat or a monster's entry. A tap anywhere on it shows its cards. */
export function Plaque({ label, class: extra, closeUp, children }: Props): JSX.Element {
  return (
    <div class="okc-plaque">
      <div class={extra} aria-hidden="true">
        {children}
      </div>
      <Piece label={label} class="okc-glass" closeUp={closeUp}>
        {null}
      </Piece>
    </div>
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
