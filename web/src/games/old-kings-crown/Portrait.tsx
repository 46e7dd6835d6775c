import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { heroIcon, monsterIcon } from "./faces";
import { colourOf, type Hero, heroOf, type MonsterFace, type Props } from "./types";

interface Look {
  /** Default: the size for a list. */
  class?: string;
  style?: CSSProperties;
}

/** A hero's figure, as it is on the map, on its mat and on the end screen. */
export function HeroPortrait(
  props: Pick<Props, "view" | "catalogue"> & Look & { hero: Hero },
): JSX.Element {
  const { view, catalogue, hero, class: extra = "okc-portrait", style } = props;
  return (
    <span
      class={`okc-hero ${colourOf(view, hero.id)} ${hero.health ? "" : "okc-fallen"} ${extra}`}
      style={style}
    >
      <Icon name={heroIcon(heroOf(catalogue, hero.id))} />
      {view.crown?.carrier === hero.id && <Icon name="crown" class="okc-worn" />}
    </span>
  );
}

export function MonsterPortrait(
  props: Look & { face: MonsterFace; fallen?: boolean; children?: ComponentChildren },
): JSX.Element {
  const { face, fallen, class: extra = "okc-portrait", style, children } = props;
  return (
    <span
      class={`okc-monster okc-is-${face.kind} ${fallen ? "okc-fallen" : ""} ${extra}`}
      style={style}
    >
      <Icon name={monsterIcon(face)} />
      {face.copy > 1 && <b class="okc-copy">#{face.copy}</b>}
      {children}
    </span>
  );
}
