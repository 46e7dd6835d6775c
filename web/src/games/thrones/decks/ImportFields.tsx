import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../../shell/fields";
import { FileField, inBase64 } from "../../../shell/files";
import { useAction } from "../../../shell/useAction";
import { importDeck } from "./requests";
import type { Saved } from "./savedDecks";

/** An OCTGN file may carry the picture on its sleeves. */
const MAX_BYTES = 700_000;

/** A deck by file or by paste. */
export function ImportFields({ onRead }: { onRead: (saved: Saved) => unknown }): JSX.Element {
  const action = useAction();
  const [text, setText] = useState("");
  const upload = (file: File | undefined): void => {
    if (!file) return;
    action.run(async () => {
      if (file.size > MAX_BYTES) throw new Error(`${file.name} is too large to be a deck.`);
      const name = file.name.replace(/\.\w+$/, "");
      await onRead(await importDeck({ file: await inBase64(file), name }));
    });
  };
  return (
    <div class="thd-stack">
      <FileField accept=".o8d,.txt,.csv" onChoose={upload}>
        A deck file: OCTGN (.o8d), text or CSV
      </FileField>
      <label class="field">
        Or paste a list
        <textarea
          rows={5}
          value={text}
          placeholder={"House Stark\n3x A Card's Title\nAnother Title (Core) x2"}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class="button"
          disabled={!text.trim()}
          onClick={() => action.run(async () => onRead(await importDeck({ text })))}
        >
          Read the list
        </button>
      </div>
      <Refused error={action.error} />
    </div>
  );
}
