import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Nameplate } from "../../table/Nameplate";
import { HeroCard, heroIcon, ItemCard, itemIcon } from "./faces";
import { Health, Plaque } from "./Plaque";
import { colourOf, type Hero, heroOf, itemOf, type Props } from "./types";
import { describeHero } from "./words";

export function Party(props: Props): JSX.Element {
  return (
    <section class="okc-party" aria-label="The party, in turn order">
      {props.view.heroes.map((hero) => (
        <Mat key={hero.id} {...props} hero={hero} />
      ))}
    </section>
  );
}

function Mat(props: Props & { hero: Hero }): JSX.Element {
  const { view, catalogue, session, hero } = props;
  const face = heroOf(catalogue, hero.id);
  const items = hero.items.map((id) => itemOf(catalogue, id));
  const owner = `${session.name(hero.seat)}${session.seats[hero.seat]?.bot ? ", a bot" : ""}`;
  const holds = items.map((item) => `, ${item.name}`).join("");
  const classes = [colourOf(view, hero.id), hero.id === view.active && "okc-acting"];
  return (
    <Plaque
      label={`${owner}: ${describeHero(props, hero)}, in ${hero.square}${holds}`}
      class={`okc-mat ${classes.filter(Boolean).join(" ")}`}
      closeUp={
        <div class="spread okc-spread">
          <HeroCard face={face} />
          {items.map((item, place) => (
            <ItemCard key={place} face={item} />
          ))}
        </div>
      }
    >
      <span class={`okc-portrait okc-hero ${hero.health ? "" : "okc-fallen"}`}>
        <Icon name={heroIcon(face)} />
        {view.crown?.carrier === hero.id && <Icon name="crown" class="okc-worn" />}
      </span>
      <span class="okc-names">
        <b class="okc-name">{face.name}</b>
        <Nameplate seat={hero.seat} />
      </span>
      <Health now={hero.health} full={face.health} />
      <span class="okc-kit">
        {hero.poisoned && <Icon name="poison-bottle" class="okc-poison" />}
        {hero.guards > 0 && (
          <span class="okc-guards" title="Guard dice">
            <Icon name="checked-shield" />
            {hero.guards}
          </span>
        )}
        {items.map((item, place) => (
          <Icon key={place} name={itemIcon(item)} class="okc-held" />
        ))}
      </span>
      <span class="okc-skill">{face.text}</span>
    </Plaque>
  );
}
