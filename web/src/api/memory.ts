/**
 * What the browser keeps: local storage. What that refuses, being blocked or full, is kept in
 * this tab's history entry instead, where it outlasts a reload but not the tab.
 */

const PREFIX = "fourcrowns.";
const unsaved = new Map<string, string>(globalThis.history?.state?.unsaved);
const listeners = new Set<() => void>();

export function recall<T>(key: string): T | undefined {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser refused, so that the value will be lost when this tab closes. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  const saved = attempt(() => localStorage.setItem(PREFIX + key, text));
  keepInTab(key, saved ? undefined : text);
  return saved;
}

export function forget(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
  keepInTab(key, undefined);
}

export function keysFrom(start: string): string[] {
  const keys = new Set(unsaved.keys());
  attempt(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  });
  return [...keys].filter((key) => key.startsWith(start));
}

/** Something is being kept for this tab only. */
export const storageRefused = (): boolean => unsaved.size > 0;

/** Calls back whenever that may have changed. Returns how to stop. */
export function watchStorage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Opens another of our pages, and takes along what only this tab knows. It settles only if the
 * player comes back, so that the action which called it stays busy while the next page loads.
 */
export function leaveFor(address: string): Promise<void> {
  if (storageRefused()) {
    history.pushState({ unsaved: [...unsaved] }, "", address);
    location.reload();
  } else location.assign(address);
  return new Promise((back) => addEventListener("pageshow", () => back(), { once: true }));
}

/** Call once, so that plain links take it along too. */
export function carryAlongLinks(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a:not([download])");
    if (!storageRefused() || link?.origin !== location.origin || event.defaultPrevented) return;
    event.preventDefault();
    leaveFor(link.href);
  });
  // To the browser, going back over such a step only changes the address.
  const { pathname } = location;
  addEventListener("popstate", () => location.pathname === pathname || location.reload());
}

function keepInTab(key: string, text: string | undefined): void {
  if (unsaved.get(key) === text) return;
  if (text === undefined) unsaved.delete(key);
  else unsaved.set(key, text);
  attempt(() => history.replaceState({ unsaved: [...unsaved] }, ""));
  for (const listener of listeners) listener();
}

function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
