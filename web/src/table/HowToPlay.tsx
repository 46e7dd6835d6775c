import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import type { GameModule } from "./gameModule";

interface Props {
  module: GameModule;
  /** Undefined while it loads. */
  catalogue: unknown;
}

/** The rules, for an invited friend to read in the lobby, before any timer runs. */
export function HowToPlay({ module, catalogue }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="open-book" /> How to play
      </button>
      {open && catalogue !== undefined && (
        <Dialog label="How to play" onClose={() => setOpen(false)}>
          <h2>How to play</h2>
          <article class="prose">
            <module.Rules catalogue={catalogue} />
          </article>
        </Dialog>
      )}
    </>
  );
}
