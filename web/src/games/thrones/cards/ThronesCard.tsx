import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Described } from "../../../pieces/Card";
import { Icon } from "../../../pieces/Icon";
import type { CardFace, PieceView } from "../types";
import { ChallengeIcon, CREST_ICONS, HOUSE_ICONS, KEYWORD_ICONS } from "./icons";
import "./thrones-card.css";
import "./card-stats.css";

const WORDY = 100;
const TIMING = /^(?:[A-Z][a-z]+(?: [A-Za-z]+){0,2}):/;

interface FaceProps {
  face: CardFace;
  /** The card in play, whose present numbers replace the printed ones. */
  piece?: PieceView;
  /** What it costs this player now, which replaces the printed cost. */
  price?: number | null;
  /** Squarer and without its text, for the table. */
  tile?: boolean;
  /** As tall as its text needs. Any other card ends a long text with an ellipsis. */
  whole?: boolean;
}

/** Any card, as wide as --card-width. A plot lies on its side. */
export function ThronesCard({ face, piece, price, tile, whole }: FaceProps): JSX.Element {
  const house = face.houses[0] ?? "neutral";
  const { strength, icons, naval, crests, keywords } = piece ?? face;
  const change = Math.sign((strength ?? 0) - (face.strength ?? 0));
  const cost = price ?? face.cost;
  const dearer = Math.sign((cost ?? 0) - (face.cost ?? 0));
  const classes = [
    `th-card th-${house} th-${piece?.type ?? face.type}`,
    tile && "th-tile",
    whole && "th-whole",
    face.text.join().length > WORDY && "th-wordy",
  ];
  return (
    <span class={classes.filter(Boolean).join(" ")} aria-hidden={useContext(Described)}>
      <span class="th-frame">
        <span class="th-art">
          <Icon name={face.icon ?? HOUSE_ICONS[house]} class="th-figure" />
          {cost !== null && !tile && (
            <b class={`th-cost ${["th-cheaper", "", "th-dearer"][dearer + 1]}`}>{cost}</b>
          )}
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
        <span class="th-name" style={{ "--th-letters": longestLine(face.name) }}>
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

/** In letters, when a name is broken as evenly as it can be into two lines. */
function longestLine(name: string): number {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) =>
    Math.max(index, name.length - index - 1),
  );
  return Math.min(name.length, ...breaks);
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
