import type { CSSProperties, JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { HeroPortrait, MonsterPortrait } from "./Portrait";
import { placeOf } from "./squares";
import { type Hero, kingOf, monsterOf, type Props, type View } from "./types";

const MONSTER_ROW = 0.3;
const HERO_ROW = 0.72;

/** A point in a square, as fractions of its side. */
function at(square: string, across: number, down: number): CSSProperties {
  const [x, y] = placeOf(square);
  return { left: `${(x + across) * 20}%`, top: `${(y + down) * 20}%` };
}

/** Figures that share a square stand in a row, closer and smaller the more there are. */
function inRow<T extends { square: string }>(figure: T, all: T[], down: number): CSSProperties {
  const row = all.filter((other) => other.square === figure.square);
  const gap = Math.min(0.42, 0.6 / Math.max(1, row.length - 1));
  const across = 0.5 + gap * (row.indexOf(figure) - (row.length - 1) / 2);
  return { ...at(figure.square, across, down), "--squeeze": row.length > 2 ? 0.8 : 1 };
}

/** A crowd of heroes stands two deep, if no monster needs the space. */
function heroPlace(view: View, hero: Hero): CSSProperties {
  const crowd = view.heroes.filter(({ square }) => square === hero.square);
  if (crowd.length < 3 || view.monsters.some(({ square }) => square === hero.square))
    return inRow(hero, crowd, HERO_ROW);
  const [front, back] = [crowd.slice(0, 2), crowd.slice(2)];
  return front.includes(hero) ? inRow(hero, front, HERO_ROW) : inRow(hero, back, 0.36);
}

/** Only a picture: each square's label says who is in it. */
export function Figures(props: Props): JSX.Element {
  const { view, catalogue, session } = props;
  const { crown, fallen_king: fallen } = view;
  const striker = session.step?.kind === "strike" ? session.step.data.monster : undefined;
  return (
    <div class="okc-figures" aria-hidden="true">
      {view.chests.map((square) => (
        <span key={square} class="okc-token okc-loot" style={at(square, 0.8, 0.22)}>
          <Icon name="chest" />
        </span>
      ))}
      {fallen && (
        <MonsterPortrait
          face={kingOf(catalogue)}
          fallen
          class="okc-token"
          style={at(fallen.square, 0.22, 0.4)}
        />
      )}
      {view.monsters.map((monster) => (
        <MonsterPortrait
          key={`monster ${monster.id}`}
          face={monsterOf(catalogue, monster.id)}
          class={`okc-token ${monster.id === striker ? "okc-lunge" : ""}`}
          style={inRow(monster, view.monsters, MONSTER_ROW)}
        >
          <b class="okc-badge">{monster.health}</b>
          {monster.stunned > 0 && <Icon name="night-sleep" class="okc-mark" />}
        </MonsterPortrait>
      ))}
      {view.heroes.map((hero) => (
        <HeroPortrait
          key={`hero ${hero.id}`}
          {...{ view, catalogue, hero }}
          class={`okc-token ${hero.id === view.active ? "okc-acting" : ""}`}
          style={heroPlace(view, hero)}
        />
      ))}
      {crown && !crown.carrier && (
        <span key="crown" class="okc-token okc-loot okc-crown" style={at(crown.square, 0.86, 0.5)}>
          <Icon name="crown" />
        </span>
      )}
      <Flash key={session.told} {...props} />
    </div>
  );
}

/** The number that floats up from whoever the entry being acted out has hurt or healed. */
function Flash({ view, session }: Props): JSX.Element | null {
  if (!session.step) return null;
  const { kind, data } = session.step;
  const hero = view.heroes.find(({ id }) => id === data.hero);
  const monster = view.monsters.find(({ id }) => id === data.monster);
  const hurt = data.wounds ? `−${data.wounds}` : "Blocked";
  if (kind === "wound" && monster)
    return <b class="okc-flash" style={inRow(monster, view.monsters, 0.1)} data-text={hurt} />;
  const said: Record<string, string> = {
    strike: hurt,
    trap: `Save ${data.die}: ${data.wounds ? hurt : "caught"}`,
    save: `Save ${data.die}: dodged`,
    toll: `−${data.health}`,
    heal: `+${data.health}`,
    poisoned: "Poisoned",
  };
  if (!hero || !said[kind]) return null;
  return <b class="okc-flash" style={inRow(hero, view.heroes, 0.5)} data-text={said[kind]} />;
}

/** Each monster's way, and a ring round each hero that it would strike. */
export function Intents({ view }: Props): JSX.Element {
  const point = (square: string): string => {
    const [x, y] = placeOf(square);
    return `${x + 0.5},${y + MONSTER_ROW}`;
  };
  const struck = view.monsters.map(({ intent }) => intent.strike?.hero);
  return (
    <div class="okc-figures" aria-hidden="true">
      <svg class="okc-ways" viewBox="0 0 5 5" aria-hidden="true">
        <marker id="okc-arrow" viewBox="0 0 4 4" refX="2" refY="2" orient="auto" markerWidth="4">
          <path d="M0 0 4 2 0 4z" />
        </marker>
        {view.monsters
          .filter(({ intent }) => intent.path.length > 0)
          .map(({ id, square, intent }) => (
            <polyline key={id} points={[square, ...intent.path].map(point).join(" ")} />
          ))}
      </svg>
      {view.heroes
        .filter((hero) => struck.includes(hero.id))
        .map((hero) => (
          <span key={hero.id} class="okc-token okc-aim" style={heroPlace(view, hero)} />
        ))}
    </div>
  );
}
