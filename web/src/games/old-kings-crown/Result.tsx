import type { JSX } from "preact";
import { HeroPortrait } from "./Portrait";
import { heroOf, type Props } from "./types";

/** The party's story. Nobody has a score. */
export function Result({ view, catalogue }: Props): JSX.Element {
  const { crown } = view;
  const fate = !crown
    ? "The Crown Vault was never found."
    : !crown.lifted
      ? `The crown was never lifted from its Vault in ${crown.square}.`
      : crown.carrier
        ? `The ${heroOf(catalogue, crown.carrier).name} carried the crown to ${view.phase === "escaped" ? "the Entrance" : crown.square}.`
        : `The crown was left lying in ${crown.square}.`;
  return (
    <div class="okc-result">
      <div aria-hidden="true">
        {view.heroes.map((hero) => (
          <HeroPortrait key={hero.id} view={view} catalogue={catalogue} hero={hero} />
        ))}
      </div>
      <p>
        {fate} It ended in round {view.round}, with the candle at {view.dread} of{" "}
        {catalogue.last_notch}.
      </p>
    </div>
  );
}
