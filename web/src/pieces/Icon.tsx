import paths, { edition } from "virtual:icons";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const fetched = new Map<string, Promise<Record<string, string>>>();
const bundled = (name: string): string | undefined =>
  Object.hasOwn(paths, name) ? paths[name] : undefined;

function fetchPath(name: string): Promise<string | undefined> {
  const letter = name.charAt(0);
  const set =
    fetched.get(letter) ??
    fetch(`/assets/icons-${encodeURIComponent(letter)}-${edition}.json`)
      .then((response) => response.json())
      .catch(() => ({}));
  fetched.set(letter, set);
  return set.then((found) => (Object.hasOwn(found, name) ? found[name] : undefined));
}

/** A picture from game-icons.net. It is decoration: say in text what it means. */
export function Icon({ name, class: extra = "" }: { name: string; class?: string }): JSX.Element {
  const [late, setLate] = useState<string>();
  useEffect(() => {
    if (!bundled(name)) fetchPath(name).then((path) => setLate(path ?? bundled("card-random")));
  }, [name]);
  return (
    <svg class={`icon ${extra}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={bundled(name) ?? late} />
    </svg>
  );
}

export function iconAddress(name: string, colour: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="${colour}" d="${bundled(name)}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
