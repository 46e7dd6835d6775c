import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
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
  /** -1 for a piece that the arrow keys reach, and Tab does not. */
  tabIndex?: number;
  /** Without this, a click shows the close-up. */
  onChoose?: () => void;
  /** Shown on a long press, a right click or the I key. */
  closeUp?: ComponentChildren;
  children: ComponentChildren;
}

const LONG_PRESS_MS = 450;

/** For every board's tips and rules. */
export const HOW_TO_READ = "To read a card, hold it down, right-click it or press I.";

/** While it is set, only a lit piece can be chosen. Choosing any other calls this instead. */
export const OnlyLit = createContext<(() => void) | undefined>(undefined);

/** Anything on a board that can be chosen or looked at. */
export function Piece(props: Props): JSX.Element {
  const { label, count = 1, closeUp } = props;
  const [near, setNear] = useState(false);
  const press = useRef({ timer: 0, long: false });
  const release = (): void => clearTimeout(press.current.timer);
  const look = (): void => setNear(Boolean(closeUp));
  const close = (): void => {
    press.current.long = false; // the dialog took the end of the press, so no click came
    setNear(false);
  };
  const refuse = useContext(OnlyLit);
  const choose =
    props.onChoose && refuse && !props.lit && !props.selected ? refuse : props.onChoose;
  const classes = ["piece", props.class, props.lit && "lit", count > 1 && "stack"];
  return (
    <>
      <button
        type="button"
        class={classes.filter(Boolean).join(" ")}
        aria-pressed={props.selected}
        aria-keyshortcuts={closeUp ? "I" : undefined}
        tabIndex={props.tabIndex}
        data-glide={props.glide}
        onClick={() => {
          if (!press.current.long) (choose ?? look)();
          press.current.long = false;
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          look();
        }}
        onKeyDown={(event) => event.key.toLowerCase() === "i" && look()}
        onPointerDown={(event) => {
          press.current.long = false;
          if (event.button !== 0 || !closeUp) return;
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
        <Dialog label={label} class="close-up" onClose={close}>
          {closeUp}
        </Dialog>
      )}
    </>
  );
}
