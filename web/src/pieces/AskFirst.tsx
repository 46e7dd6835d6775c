import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";

interface QuestionProps {
  /** What is about to be done, such as "Delete the deck". */
  deed: string;
  /** What follows from it. */
  warning: ComponentChildren;
  onSure: () => void;
  /** Called whatever the answer. */
  onClose: () => void;
}

/** Asks before something that cannot be undone. The focus starts on the safe answer. */
export function AreYouSure({ deed, warning, onSure, onClose }: QuestionProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onSure();
  };
  return (
    <Dialog label={`${deed}?`} class="are-you-sure" onClose={onClose}>
      <h2>{deed}?</h2>
      <p>{warning}</p>
      <div class="buttons">
        <button type="button" class="button" autofocus onClick={onClose}>
          No, go back
        </button>
        <button type="button" class="button danger" onClick={agree}>
          Yes, {deed.charAt(0).toLowerCase() + deed.slice(1)}
        </button>
      </div>
    </Dialog>
  );
}

interface Props extends Omit<QuestionProps, "onClose"> {
  class?: string;
  /** The button's face. Default: the deed. */
  children?: ComponentChildren;
}

/** A button that asks before it acts. */
export function AskFirst({ class: extra = "", children, ...question }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={`button ${extra}`} onClick={() => setAsking(true)}>
        {children ?? question.deed}
      </button>
      {asking && <AreYouSure {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
