import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Described } from "./Card";
import { Dialog } from "./Dialog";
import "./piece.css";

interface Props {
  /** What a screen reader calls it. */
  label: string;
  class?: string;
  /** It can be chosen now. */
  lit?: boolean;
  selected?: boolean;
  /** A stack of this many. */
  count?: number;
  /** Pieces with the same key before and after a move glide from one place to the other. */
  glide?: string;
  /** Without this, a click shows the close-up. */
  onChoose?: () => void;
  /** Shown on a long press, a right click or the I key. */
  closeUp?: ComponentChildren;
  children: ComponentChildren;
}

const LONG_PRESS_MS = 450;

/** Anything on a board that can be chosen or looked at. */
export function Piece(props: Props): JSX.Element {
  const { label, count = 1, closeUp } = props;
  const [near, setNear] = useState(false);
  const press = useRef({ timer: 0, long: false });
  const release = (): void => clearTimeout(press.current.timer);
  const look = (): void => setNear(Boolean(closeUp));
  const classes = ["piece", props.class, props.lit && "lit", count > 1 && "stack"];
  return (
    <>
      <button
        type="button"
        class={classes.filter(Boolean).join(" ")}
        aria-pressed={props.selected}
        data-glide={props.glide}
        onClick={() => {
          if (!press.current.long) (props.onChoose ?? look)();
          press.current.long = false;
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          look();
        }}
        onKeyDown={(event) => event.key === "i" && look()}
        onPointerDown={(event) => {
          press.current.long = false;
          if (event.pointerType !== "touch" || !closeUp) return;
          press.current.timer = window.setTimeout(() => {
            press.current.long = true;
            look();
          }, LONG_PRESS_MS);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
      >
        <span class="unseen">{`${label}${count > 1 ? `, ${count} of them` : ""}${props.lit ? ", available" : ""}`}</span>
        <Described.Provider value>{props.children}</Described.Provider>
        {count > 1 && (
          <span class="piece-count" aria-hidden="true">
            ×{count}
          </span>
        )}
      </button>
      {near && (
        <Dialog label={label} class="close-up" onClose={() => setNear(false)}>
          {closeUp}
        </Dialog>
      )}
    </>
  );
}
