import type { JSX } from "preact";
import { Icon } from "../../../pieces/Icon";
import type { ChallengeType, HouseId } from "../types";
import "./icons.css";

export const HOUSE_ICONS: Record<HouseId, string> = {
  stark: "wolf-head",
  lannister: "lion",
  baratheon: "stag-head",
  targaryen: "dragon-head",
  greyjoy: "giant-squid",
  martell: "sun-spear",
  neutral: "vertical-banner",
};

export const CHALLENGE_ICONS: Record<ChallengeType, string> = {
  military: "battle-axe",
  intrigue: "semi-closed-eye",
  power: "crown",
};

export const CREST_ICONS: Record<string, string> = {
  war: "crossed-swords",
  noble: "diamond-ring",
  learned: "open-book",
  holy: "holy-grail",
  shadow: "hood",
};

/** The keywords that decide a challenge, which must show on a card too small for its text. */
export const KEYWORD_ICONS: Record<string, string> = {
  stealth: "domino-mask",
  deadly: "death-skull",
  renown: "laurels",
  intimidate: "shouting",
  vigilant: "watchtower",
  vengeful: "fist",
  joust: "mounted-knight",
  melee: "spiked-mace",
};

export function Crest({ house }: { house: HouseId }): JSX.Element {
  return (
    <span class={`th-crest th-${house}`}>
      <Icon name={HOUSE_ICONS[house]} />
    </span>
  );
}

export function ChallengeIcon(props: { type: ChallengeType; naval?: boolean }): JSX.Element {
  return (
    <span class={`th-icon th-${props.type}`}>
      <Icon name={CHALLENGE_ICONS[props.type]} />
      {props.naval && <Icon name="anchor" class="th-naval" />}
    </span>
  );
}
