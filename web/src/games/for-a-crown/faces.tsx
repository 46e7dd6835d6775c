import type { JSX } from "preact";
import { Card, CardBack } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import {
  type CardFace,
  type Catalogue,
  cardOf,
  crestOf,
  type Effect,
  effectOf,
  type FamilyFace,
  type Props,
  type Sleeve,
} from "./types";

export const NUMERALS = ["Event", "I", "II", "III", "IV", "V"];

export const tint = (family: FamilyFace | undefined): Record<string, string> =>
  family ? { "--family": family.colour } : {};

export const iconOf = (face: CardFace): string =>
  face.icon ?? (face.event ? "scroll-unfurled" : "visored-helm");

export function Crest({ family }: { family: FamilyFace }): JSX.Element {
  return (
    <span class="fc-crest" style={tint(family)}>
      {family.icon ? <Icon name={family.icon} /> : family.name.charAt(0)}
    </span>
  );
}

interface TokenProps {
  effect: Effect;
  catalogue: Catalogue;
}

const WHOM: Record<string, string> = { you: "you", every_rival: "all" };

export function Token({ effect, catalogue }: TokenProps): JSX.Element {
  const face = effectOf(catalogue, effect);
  const amount = face.amount === 1 ? undefined : String(face.amount).replace("-", "−");
  const usual = face.do === effect || face.target === catalogue.effects[face.do]?.target;
  return (
    <span
      class={`fc-token fc-${face.do}`}
      title={face.text}
      data-amount={amount}
      data-target={usual ? undefined : WHOM[face.target]}
    >
      <Icon name={face.icon} />
    </span>
  );
}

export function Tokens(props: { effects: Effect[]; catalogue: Catalogue }): JSX.Element {
  return (
    <>
      {props.effects.map((effect, place) => (
        <Token key={place} effect={effect} catalogue={props.catalogue} />
      ))}
    </>
  );
}

export function Heirloom({ kept }: { kept: boolean }): JSX.Element {
  return (
    <span class={`fc-heirloom ${kept ? "" : "sold"}`} title={kept ? "Heirloom" : "Heirloom sold"}>
      <Icon name="gem-pendant" />
    </span>
  );
}

interface CardProps {
  face: CardFace;
  catalogue: Catalogue;
  /** Whose sleeve it is in. */
  family?: FamilyFace;
}

/** A Mercenary's icons, in printed order. */
export function Effects({ face, catalogue }: CardProps): JSX.Element {
  return (
    <span class="fc-effects" style={{ "--icons": face.effects.length + face.or_else.length }}>
      <Tokens effects={face.effects} catalogue={catalogue} />
      {face.or_else.length > 0 && <i>or</i>}
      <Tokens effects={face.or_else} catalogue={catalogue} />
    </span>
  );
}

export function CourtCard({ face, catalogue, family }: CardProps): JSX.Element {
  return (
    <span class={`fc-card ${family ? "sleeved" : ""}`} style={tint(family)}>
      <Card
        name={face.name}
        icon={iconOf(face)}
        class={`fc-level-${face.level}`}
        cost={face.event ? undefined : NUMERALS[face.level]}
        strength={family && <Crest family={family} />}
        kind={face.event ? "Event" : `Level ${face.level} Mercenary`}
      >
        <Effects face={face} catalogue={catalogue} />
        <span class="fc-words">{face.text}</span>
      </Card>
    </span>
  );
}

export function LevelBack({ level }: { level: number }): JSX.Element {
  return (
    <span class={`fc-card fc-back fc-level-${level}`}>
      <CardBack icon={level ? "hood" : "scroll-unfurled"} />
      {level > 0 && <b>{NUMERALS[level]}</b>}
    </span>
  );
}

/** A card of the shared deck, or its back while it is a secret. */
export function SleevedCard(props: Props & { sleeve: Sleeve }): JSX.Element {
  const { sleeve, catalogue } = props;
  if (!sleeve.card) return <LevelBack level={sleeve.level} />;
  const family = sleeve.seat === null ? undefined : crestOf(props, sleeve.seat);
  return <CourtCard face={cardOf(catalogue, sleeve.card)} catalogue={catalogue} family={family} />;
}

/** A card read large, with each of its icons explained. */
export function CloseUp(props: CardProps): JSX.Element {
  const { face, catalogue } = props;
  return (
    <>
      <CourtCard {...props} />
      <Glossary effects={[...new Set([...face.effects, ...face.or_else])]} catalogue={catalogue} />
    </>
  );
}

export function Glossary(props: { effects: Effect[]; catalogue: Catalogue }): JSX.Element {
  const { effects, catalogue } = props;
  return (
    <ul class="fc-glossary">
      {effects.map((effect) => (
        <li key={effect}>
          <Token effect={effect} catalogue={catalogue} />
          <span>
            <b>{catalogue.effects[effect]?.name}.</b> {catalogue.effects[effect]?.text}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function DieFace(props: { effects: Effect[]; catalogue: Catalogue }): JSX.Element {
  const names = props.effects.map((effect) => props.catalogue.effects[effect]?.name);
  return (
    <span class="fc-die-face" role="img" aria-label={`Die face: ${names.join(", ") || "blank"}`}>
      <Tokens {...props} />
    </span>
  );
}

export function DieFaces({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <>
      {catalogue.die.map((effects, face) => (
        <DieFace key={face} effects={effects} catalogue={catalogue} />
      ))}
    </>
  );
}
