import type { ComponentChildren, JSX } from "preact";

/** Accepts UTF-8, UTF-16 with its mark, and Windows-1252, as the commands do. */
export async function readText(file: File): Promise<string> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
  });
  const bytes = new Uint8Array(buffer);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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

export function RecordField({ onRead }: { onRead: (text: string) => void }): JSX.Element {
  return (
    <FileField
      accept=".json,application/json"
      onChoose={(file) => file && readText(file).then(onRead)}
    >
      A game's record
    </FileField>
  );
}
