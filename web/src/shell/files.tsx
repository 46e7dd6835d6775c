import type { ComponentChildren, JSX } from "preact";
import { post } from "../api/http";
import type { GameRecord } from "../api/types";
import { Refused } from "./fields";
import { useAction } from "./useAction";

/** A file's bytes, as a request carries them. Only the server turns them into text. */
export function inBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () =>
      reject(new Error(`${file.name} has changed or moved since you chose it. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

interface Props {
  accept: string;
  onChoose: (file: File | undefined) => void;
  children: ComponentChildren;
}

export function FileField({ accept, onChoose, children }: Props): JSX.Element {
  return (
    <label class="field">
      {children}
      <input
        type="file"
        accept={accept}
        // Forgotten first, so that choosing the same file again, once mended, counts as a change.
        onClick={({ currentTarget: input }) => {
          input.value = "";
          onChoose(undefined);
        }}
        onChange={({ currentTarget: { files } }) => onChoose(files?.[0])}
      />
    </label>
  );
}

/** Gives undefined as soon as another file is chosen, so that no page shows the old one's result. */
export function RecordField({ onRead }: { onRead: (record?: GameRecord) => void }): JSX.Element {
  const action = useAction();
  const read = (file: File | undefined): void =>
    action.run(async () => {
      onRead(undefined);
      if (file) onRead(await post<GameRecord>("records/read", { file: await inBase64(file) }));
    });
  return (
    <>
      <FileField accept=".json,application/json" onChoose={read}>
        A game's record
      </FileField>
      <Refused error={action.error} />
    </>
  );
}
