import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "../api/types";

export function Log({ entries }: { entries: LogEntry[] }): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  return (
    <section
      ref={list}
      class="log"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
      }}
    >
      {entries.map((entry, index) => (
        <p key={index} class={entry.data.heading ? "heading" : entry.beats ? "" : "muted"}>
          {entry.text}
        </p>
      ))}
    </section>
  );
}
