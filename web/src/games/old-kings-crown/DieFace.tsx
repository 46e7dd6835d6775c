import type { JSX } from "preact";

/** The cells of a 3 by 3 grid that have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function DieFace({ face }: { face: number }): JSX.Element {
  return (
    <svg class="okc-die-face" viewBox="0 0 12 12" aria-hidden="true">
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={3 + 3 * (cell % 3)} cy={3 + 3 * Math.floor(cell / 3)} r="1.15" />
      ))}
    </svg>
  );
}
