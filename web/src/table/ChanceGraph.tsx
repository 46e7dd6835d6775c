import type { JSX, TargetedMouseEvent } from "preact";
import type { Mistake, Review } from "./useReview";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [280, 160, 32, 270, 12, 138];
const MARK = 8;

interface Props {
  review: Review;
  /** These are numbered. */
  costliest: Mistake[];
  /** The moment that the board shows. */
  shown: number;
  onMoment: (moment: number) => void;
}

interface Point {
  x: number;
  y: number;
}

/** Each mark goes just above its point, or failing that wherever above or below it is free. */
function apart(points: Point[]): Point[] {
  const placed: Point[] = [];
  for (const { x, y } of points) {
    const free = (at: number): boolean =>
      at >= MARK && placed.every((other) => Math.hypot(other.x - x, other.y - at) > 2 * MARK);
    const heights = [-1, -2, -3, -4, 1, 2, 3, 4].map((lift) => y + lift * (MARK + 4));
    placed.push({ x, y: heights.find(free) ?? y });
  }
  return placed;
}

/** Luck moves the line along, and a mistake drops it straight down. */
export function ChanceGraph({ review, costliest, shown, onMoment }: Props): JSX.Element {
  const { chances, moments, total } = review;
  const gap = (RIGHT - LEFT) / Math.max(1, total - 1);
  const x = (moment: number): number => LEFT + gap * moment;
  const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;
  const points = chances.map((chance, n) => ({
    x: x(n),
    before: y(chance),
    after: y(chance - (moments[n]?.cost ?? 0)),
  }));
  const line = points.map((each) => `${each.x},${each.before} ${each.x},${each.after}`).join(" ");
  const drops = points.filter((each) => each.after !== each.before);
  const marks = apart(
    costliest.map(({ moment }) => ({ x: x(moment), y: y(chances[moment] ?? 0) })),
  );
  const pick = ({ currentTarget, clientX }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const nearest = Math.round((((clientX - left) / width) * WIDTH - LEFT) / gap);
    onMoment(Math.max(0, Math.min(chances.length - 1, nearest)));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider is the keyboard's way
    <svg
      class="chance-graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="The chance of winning through the game. The figures are in the table below."
      onClick={pick}
    >
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <path class="rule" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 4} y={y(level) + 4} text-anchor="end">
            {100 * level}%
          </text>
        </g>
      ))}
      <text x={LEFT} y={HEIGHT - 5}>
        {moments[0]?.when}
      </text>
      <text x={RIGHT} y={HEIGHT - 5} text-anchor="end">
        {review.next === null && moments.at(-1)?.when}
      </text>
      <polygon
        class="area"
        points={`${LEFT},${BOTTOM} ${line} ${x(points.length - 1)},${BOTTOM}`}
      />
      {shown >= 0 && <path class="cursor" d={`M${x(shown)} ${TOP}V${BOTTOM}`} />}
      <polyline class="luck" points={line} />
      <path class="cost" d={drops.map((at) => `M${at.x} ${at.before}V${at.after}`).join("")} />
      {marks.map((mark, rank) => (
        <g key={rank} class="mark" transform={`translate(${mark.x} ${mark.y})`}>
          <circle r={MARK} />
          <text y="4" text-anchor="middle">
            {rank + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
