import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { useFetched } from "../api/http";
import type { Schemas } from "../api/types";

const isLocal = (address: string): boolean =>
  ["127.0.0.1", "localhost", "[::1]"].includes(new URL(address).hostname);

/** The table's address, as friends can open it. It carries nobody's token. */
export function useLink(table: string): { link: string; onlyHere: boolean } {
  const { data } = useFetched<Schemas["Address"]>(isLocal(location.origin) ? "address" : null);
  const link = `${data?.lan ?? location.origin}/table/${table}`;
  return { link, onlyHere: data !== undefined && isLocal(link) };
}

/** In place of a QR code that no other device could open. */
export function OnlyHere(): JSX.Element {
  return (
    <p class="muted only-here">
      Only this computer can reach the table. To let in other devices on your network, start the
      server with <code>--host 0.0.0.0</code>.
    </p>
  );
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function Invite({ table }: { table: string }): JSX.Element {
  const { link, onlyHere } = useLink(table);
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
    <div class="invitation">
      <div class="invite">
        <label class="field">
          Invite link
          <input ref={field} type="text" readOnly value={link} />
        </label>
        <button type="button" class="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      {onlyHere ? <OnlyHere /> : <QrCode text={link} label="A QR code for the table's address" />}
    </div>
  );
}
