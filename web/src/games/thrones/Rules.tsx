import type { JSX } from "preact";
import type { Catalogue } from "./types";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return <p>The first House to hold {catalogue.victory_power} power wins.</p>;
}
