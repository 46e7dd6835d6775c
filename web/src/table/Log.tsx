import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "../api/types";

/** Neighbours that read the same, such as the cards of a deal, are one line. */
export function runsOf(entries: LogEntry[]): { entry: LogEntry; times: number }[] {
  const runs: { entry: LogEntry; times: number }[] = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (last?.entry.text === entry.text) last.times++;
    else runs.push({ entry, times: 1 });
  }
  return runs;
}

export function LogLines({ entries }: { entries: LogEntry[] }): JSX.Element {
  return (
    <>
      {runsOf(entries).map(({ entry, times }, index) => (
        <p key={index} class={entry.data.heading ? "heading" : entry.beats ? "" : "muted"}>
          {entry.text}
          {times > 1 && <b> ×{times}</b>}
        </p>
      ))}
    </>
  );
}

/** Keeps its last line in sight, unless the reader has scrolled back. */
export function Log({ children }: { children: ComponentChildren }): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const following = useRef(true);
  const follow = (): void => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow); // as when a tablet is turned
    resizing.observe(list.current as HTMLElement);
    return () => resizing.disconnect();
  }, []);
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
      {children}
    </section>
  );
}
