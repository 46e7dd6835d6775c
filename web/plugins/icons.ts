import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { globSync } from "tinyglobby";
import type { Plugin } from "vite";

const MODULE = "virtual:icons";

/**
 * Bundles the icons whose names are quoted in our sources and packs. The whole set is written
 * beside the bundle, one file a first letter, for the names in users' own packs.
 */
export function icons(sources: string[]): Plugin {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const set: Record<string, { body: string }> = JSON.parse(readFileSync(file, "utf8")).icons;
  // In the files' names, since browsers are told to keep assets for good.
  const edition = createHash("sha256").update(JSON.stringify(set)).digest("hex").slice(0, 8);
  const paths = (names: string[]): string =>
    JSON.stringify(Object.fromEntries(names.map((name) => [name, outline(set[name]?.body ?? "")])));

  return {
    name: "icons",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const text = globSync(sources).map((path) => readFileSync(path, "utf8"));
      const quoted = new Set(text.join().match(/(?<=")[a-z0-9-]+(?=")/g));
      const used = [...quoted].filter((word) => Object.hasOwn(set, word)).sort();
      return `export const edition = "${edition}"; export default ${paths(used)}`;
    },
    generateBundle() {
      const names = Object.keys(set);
      for (const letter of new Set(names.map((name) => name.charAt(0)))) {
        const source = paths(names.filter((name) => name.startsWith(letter)));
        this.emitFile({
          type: "asset",
          fileName: `assets/icons-${letter}-${edition}.json`,
          source,
        });
      }
    },
  };
}

function outline(body: string): string {
  return [...body.matchAll(/ d="m?([^"]+)"/g)]
    .map(([whole, rest]) => (whole.includes('"m') ? `M0 0m${rest}` : rest))
    .join("");
}
