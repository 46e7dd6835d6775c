import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** The table's address. It claims a free seat, and carries nobody's token. */
export function Invite({ table }: { table: string }): JSX.Element {
  const link = `${location.origin}/table/${table}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // plain HTTP has no clipboard API
    }
  };
  return (
    <div class="invite">
      <label class="field">
        Invite link
        <input ref={field} type="text" readOnly value={link} />
      </label>
      <button type="button" class="button" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
