import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../../shell/fields";
import { FileField, readText } from "../../../shell/files";
import { useAction } from "../../../shell/useAction";
import { importDeck } from "./requests";
import type { Saved } from "./shelf";

const MAX_BYTES = 2 ** 16;

/** A deck by file or by paste. */
export function ImportFields({ onRead }: { onRead: (saved: Saved) => unknown }): JSX.Element {
  const action = useAction();
  const [text, setText] = useState("");
  const upload = (file: File | undefined): void => {
    if (!file) return;
    action.run(async () => {
      if (file.size > MAX_BYTES) throw new Error(`${file.name} is too large to be a deck.`);
      const listed = await readText(file);
      await onRead(await importDeck(listed, file.name.replace(/\.\w+$/, "")));
    });
  };
  return (
    <div class="thd-stack">
      <FileField accept=".o8d,.txt" onChoose={upload}>
        A deck file: OCTGN (.o8d) or text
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
          onClick={() => action.run(async () => onRead(await importDeck(text, "")))}
        >
          Read the list
        </button>
      </div>
      <Refused error={action.error} />
    </div>
  );
}
