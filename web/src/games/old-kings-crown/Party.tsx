import type { JSX } from "preact";
import { Stat } from "../../pieces/Stat";
import { Nameplate } from "../../table/Nameplate";
import { HeroCard, ItemCard, itemIcon } from "./faces";
import { type Aiming, Health, Plaque } from "./Plaque";
import { HeroPortrait } from "./Portrait";
import { colourOf, type Hero, heroOf, itemOf, type Props } from "./types";
import { describeHero } from "./words";

export function Party(props: Props & Aiming): JSX.Element {
  return (
    <section class="okc-party" aria-label="The party, in turn order">
      {props.view.heroes.map((hero) => (
        <Mat key={hero.id} {...props} hero={hero} />
      ))}
    </section>
  );
}

function Mat(props: Props & Aiming & { hero: Hero }): JSX.Element {
  const { view, catalogue, session, hero } = props;
  const face = heroOf(catalogue, hero.id);
  const items = hero.items.map((id) => itemOf(catalogue, id));
  const owner = `${session.name(hero.seat)}${session.seats[hero.seat]?.bot ? ", a bot" : ""}`;
  const holds = items.map((item) => `, ${item.name}`).join("");
  return (
    <Plaque
      label={`${owner}: ${describeHero(props, hero)}, in ${hero.square}${holds}`}
      class={`okc-mat ${colourOf(view, hero.id)} ${hero.id === view.active ? "okc-acting" : ""}`}
      aimed={props.aimed.filter((choice) => choice.hero === hero.id)}
      onAim={props.onAim}
      closeUp={
        <div class="spread okc-spread">
          <HeroCard face={face} />
          {items.map((item, place) => (
            <ItemCard key={place} face={item} />
          ))}
        </div>
      }
    >
      <HeroPortrait view={view} catalogue={catalogue} hero={hero} />
      <span class="okc-names">
        <b class="okc-name">{face.name}</b>
        <Nameplate seat={hero.seat} />
      </span>
      <Health now={hero.health} full={face.health} />
      <span class="okc-kit">
        {hero.guards > 0 && (
          <Stat icon="shield" label={hero.guards > 1 ? "guards" : "guard"} class="okc-guards">
            {hero.guards}
          </Stat>
        )}
        {hero.uses_left !== null && (
          <Stat icon="sparkles" label={`${face.skill} left`}>
            {hero.uses_left}
          </Stat>
        )}
        {hero.poisoned && (
          <Stat icon="poison-bottle" label="Poisoned" class="okc-poison">
            {null}
          </Stat>
        )}
        {items.map((item, place) => (
          <Stat key={place} icon={itemIcon(item)} label={item.name}>
            {null}
          </Stat>
        ))}
      </span>
      <span class="okc-skill">{face.text}</span>
    </Plaque>
  );
}
