import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { useDraft } from "./useDraft";
import type { Viewer } from "./useViewers";

export function Chat({ viewer }: { viewer: Viewer }): JSX.Element {
  const { chat, seat, table } = viewer.snapshot;
  const action = useAction();
  const [text, setText] = useDraft(table, `chat.${seat}`, "");
  const field = useRef<HTMLInputElement>(null);
  const send = async (): Promise<void> => {
    await viewer.send("chat", { text });
    // Whatever has been typed meanwhile is the start of the next message.
    const typed = field.current?.value ?? text;
    setText(typed.startsWith(text) ? typed.slice(text.length) : typed);
  };
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [chat.length]);
  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} role="log" aria-label="Messages" tabIndex={0}>
        {chat.map((remark) => (
          <p key={remark.id}>
            <b>{remark.name}</b> {remark.text}
          </p>
        ))}
        {!chat.length && <p class="muted">Nobody has said anything yet.</p>}
      </div>
      <Refused error={action.error} />
      {seat !== null && (
        <form
          class="invite"
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim()) action.run(send);
          }}
        >
          <input
            ref={field}
            type="text"
            aria-label="Your message"
            placeholder="Write a message"
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.stopPropagation()} // not a board's shortcut
          />
          <button type="submit" class="button">
            Send
          </button>
        </form>
      )}
    </div>
  );
}
