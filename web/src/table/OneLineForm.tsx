import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";

interface Props {
  label: string;
  deed: string;
  start?: string;
  primary?: boolean;
  required?: boolean;
  onSubmit: (text: string) => Promise<unknown>;
}

export function OneLineForm({
  label,
  deed,
  start = "",
  primary,
  required,
  onSubmit,
}: Props): JSX.Element {
  const action = useAction();
  const [text, setText] = useState(start);
  return (
    <>
      <form
        class="invite"
        onSubmit={(event) => {
          event.preventDefault();
          action.run(() => onSubmit(text.trim()).then(() => setText("")));
        }}
      >
        <label class="field">
          {label}
          <input
            type="text"
            maxLength={40}
            required={required}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={`button ${primary ? "primary" : ""}`}>
          {deed}
        </button>
      </form>
      <Refused error={action.error} />
    </>
  );
}
