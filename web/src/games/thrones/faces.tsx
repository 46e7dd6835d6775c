import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Described } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import type { CardFace, ChallengeType, HouseId, PieceView } from "./types";
import "./faces.css";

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

const TIMING = /^(?:[A-Z][a-z]+(?: [A-Za-z]+){0,2}):/;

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

interface FaceProps {
  face: CardFace;
  /** The card in play, whose present numbers replace the printed ones. */
  piece?: PieceView;
  /** Squarer and without its text, for the table. */
  tile?: boolean;
}

/** Any card, as wide as --card-width. A plot lies on its side. */
export function ThronesCard({ face, piece, tile }: FaceProps): JSX.Element {
  const house = face.houses[0] ?? "neutral";
  const { strength, icons, naval, crests, keywords } = piece ?? face;
  const change = Math.sign((strength ?? 0) - (face.strength ?? 0));
  const length = face.text.join().length;
  const classes = [
    `th-card th-${house} th-${piece?.type ?? face.type}`,
    tile && "th-tile",
    length > 230 ? "th-wordiest" : length > 110 && "th-wordy",
  ];
  return (
    <span class={classes.filter(Boolean).join(" ")} aria-hidden={useContext(Described)}>
      <span class="th-frame">
        <span class="th-art">
          <Icon name={face.icon ?? HOUSE_ICONS[house]} class="th-figure" />
          {face.cost !== null && !tile && <b class="th-cost">{face.cost}</b>}
          {strength !== null && (
            <b class={`th-strength ${["th-lowered", "", "th-raised"][change + 1]}`}>{strength}</b>
          )}
          {face.type === "plot" && <PlotNumbers face={face} />}
          <span class="th-icons">
            {icons.map((type) => (
              <ChallengeIcon key={type} type={type} naval={naval.includes(type)} />
            ))}
            {tile && face.type !== "plot" && <Bonuses face={face} />}
          </span>
          <span class="th-marks">
            {(tile ? keywords : crests).map((mark) => {
              const icon = (tile ? KEYWORD_ICONS : CREST_ICONS)[mark];
              return icon && <Icon key={mark} name={icon} />;
            })}
          </span>
          {face.unimplemented && <Icon name="hazard-sign" class="th-unimplemented" />}
        </span>
        <span class="th-name">
          <span>
            {face.unique && <Icon name="flying-flag" />}
            {face.name}
          </span>
        </span>
        {!tile && <SmallPrint face={face} blank={piece?.blank} />}
      </span>
    </span>
  );
}

function PlotNumbers({ face }: { face: CardFace }): JSX.Element {
  return (
    <span class="th-numbers">
      <b class="th-income">{face.income}</b>
      <b class="th-initiative">{face.initiative}</b>
      <b class="th-claim">{face.claim}</b>
    </span>
  );
}

function Bonuses({ face }: { face: CardFace }): JSX.Element {
  return (
    <>
      {(["income", "initiative", "influence"] as const).map(
        (bonus) =>
          face[bonus] !== 0 && (
            <b key={bonus} class={`th-bonus th-${bonus}`}>
              {face[bonus]}
            </b>
          ),
      )}
    </>
  );
}

function SmallPrint({ face, blank }: { face: CardFace; blank?: boolean }): JSX.Element {
  return (
    <>
      <span class={`th-text ${blank ? "th-blank" : ""}`}>
        {face.traits.length > 0 && <i>{face.traits.join(". ")}.</i>}
        {face.text.map((paragraph) => {
          const timing = TIMING.exec(paragraph)?.[0] ?? "";
          return (
            <span key={paragraph}>
              <b>{timing}</b>
              {paragraph.slice(timing.length)}
            </span>
          );
        })}
        {face.unimplemented && <b class="th-warning">Ability not implemented</b>}
      </span>
      <span class="th-kind">{[...face.houses, face.type].join(" · ")}</span>
    </>
  );
}

/** A card in words, for a screen reader. */
export function describe(face: CardFace, piece?: PieceView): string {
  const { strength, icons } = piece ?? face;
  const facts = [
    face.name,
    `${face.unique ? "unique " : ""}${face.type}`,
    face.cost !== null && !piece && `cost ${face.cost}`,
    strength !== null && `${strength} STR`,
    ...icons,
    face.type === "plot" &&
      `income ${face.income}, initiative ${face.initiative}, claim ${face.claim}`,
    face.unimplemented && "ability not implemented",
    ...(piece ? conditions(piece) : []),
  ];
  return `${facts.filter(Boolean).join(", ")}. ${face.text.join(" ")}`.trim();
}

/** What has happened to a card in play. */
export function conditions(piece: PieceView): string[] {
  const { power, duplicates } = piece;
  return [
    piece.kneeling && "kneeling",
    piece.role && (piece.role === "attacker" ? "attacking" : "defending"),
    piece.bypassed && "bypassed by Stealth",
    power > 0 && `holds ${power} power`,
    duplicates > 0 && `${duplicates} duplicate${duplicates > 1 ? "s" : ""}`,
    piece.blank && "its text is blank",
    piece.doomed && "leaves play unless saved",
    piece.leaving && "leaving play",
    ...piece.notes,
  ].filter((condition) => typeof condition === "string");
}

export function Cover(): JSX.Element {
  return (
    <div class="fan">
      {(["greyjoy", "lannister", "stark", "targaryen", "baratheon"] as const).map((house) => (
        <span key={house} class={`th-banner th-${house}`}>
          <Icon name={HOUSE_ICONS[house]} />
        </span>
      ))}
    </div>
  );
}
