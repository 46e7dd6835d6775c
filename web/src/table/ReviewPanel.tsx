import type { JSX } from "preact";
import { counted, percent } from "../api/words";
import { ChanceGraph } from "./ChanceGraph";
import type { Mistake, Review, Reviewing } from "./useReview";
import "./review.css";

const COSTLIEST = 3;
const LEAST_SWING = 0.05;

interface Props extends Reviewing {
  /** Whose game it is, as in "Your" or "Ann's". Left out for a spectator. */
  whose?: string;
  /** The replay's step, if there is a board beside the review. */
  step?: number;
  studied?: Mistake;
  onMoment: (moment: number) => void;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A change in the chance, in points. */
function signed(change: number): string {
  const points = Math.round(100 * change);
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;
}

export function ReviewPanel(props: Props): JSX.Element {
  const { review, error, retry, whose } = props;
  if (!whose) return <p>A review is of one player's game. Choose whose, at the top.</p>;
  const done = review?.next === null;
  return (
    <div class="review">
      <h2>{whose} chance of winning</h2>
      <p role="status" class={done ? "unseen" : "review-note"}>
        {done ? "The review is ready." : !error && "Trying other moves at each decision…"}
      </p>
      {error && (
        <p class="banner" role="alert">
          {error}
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </p>
      )}
      {!done && !error && (
        <progress aria-label="Reviewed" max={review?.total} value={review?.chances.length ?? 0} />
      )}
      {review?.total === 0 && <p>There was no decision to review.</p>}
      {review && review.total > 0 && <Findings {...props} review={review} />}
    </div>
  );
}

function Findings(props: Props & { review: Review }): JSX.Element {
  const { review, step = -1, studied, onMoment } = props;
  const { chances, moments, mistakes } = review;
  const done = review.next === null;
  const costliest = done ? mistakes.slice(0, COSTLIEST) : [];
  return (
    <>
      <ChanceGraph
        review={review}
        costliest={costliest}
        shown={studied?.moment ?? moments.findLastIndex((each) => each.step <= step)}
        onMoment={onMoment}
      />
      <ul class="review-key">
        <li class="luck">Luck and others' moves</li>
        <li class="cost">{counted(mistakes.length, "clear mistake")}</li>
      </ul>
      {done && <Swings review={review} />}
      {done && <h3>{mistakes.length ? "Costliest decisions" : "No clear mistakes"}</h3>}
      {done && !mistakes.length && <p>No other move did clearly better than those played.</p>}
      {costliest.length > 0 && (
        <ol class="review-mistakes">
          {costliest.map((mistake, rank) => {
            const before = chances[mistake.moment] ?? 0;
            return (
              <li key={mistake.moment}>
                <button
                  type="button"
                  aria-current={mistake === studied}
                  onClick={() => onMoment(mistake.moment)}
                >
                  <span class="rank">{rank + 1}</span>{" "}
                  <b>
                    {moments[mistake.moment]?.when}: from {percent(before)} to{" "}
                    {percent(before - mistake.cost)}
                  </b>{" "}
                  <span>Played: {mistake.words}.</span>{" "}
                  <span class="better">Better: {mistake.better_words}.</span>
                </button>
              </li>
            );
          })}
        </ol>
      )}
      {done && <Figures review={review} />}
      <p class="review-note">Each decision is judged only on what its player knew then.</p>
    </>
  );
}

/** Luck's greatest rise and fall. Its total would mostly measure the mistakes that it made up for. */
function Swings({ review: { chances, moments } }: { review: Review }): JSX.Element {
  const swing = (title: string, way: 1 | -1): JSX.Element | undefined => {
    const sizes = moments.map(({ luck }) => way * luck);
    const at = sizes.indexOf(Math.max(...sizes));
    const [moment, after] = [moments[at], chances[at] ?? 0];
    if (!moment || way * moment.luck < LEAST_SWING) return undefined;
    const ended = at === chances.length - 1 && (after === 0 || after === 1);
    return (
      <p>
        {title}: {moment.when}, from {percent(after - moment.luck)} to{" "}
        {ended ? `${100 * after}%` : percent(after)}.
      </p>
    );
  };
  return (
    <div class="review-note">
      {swing("Best luck", 1)}
      {swing("Worst luck", -1)}
    </div>
  );
}

/** The graph as a table, a row for each turn or round. */
function Figures({ review: { chances, moments } }: { review: Review }): JSX.Element {
  const rows = [...new Set(moments.map(({ when }) => when))];
  return (
    <details>
      <summary>The figures</summary>
      <table>
        <caption class="review-note">
          The average chance, and the percentage points that luck and mistakes added or took away.
        </caption>
        <thead>
          <tr>
            {["When", "Chance", "Luck", "Mistakes"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const within = moments.filter(({ when }) => when === row);
            const mean = sum(chances.filter((_, n) => moments[n]?.when === row)) / within.length;
            return (
              <tr key={row}>
                <th scope="row">{row}</th>
                <td>{Math.round(100 * mean)}%</td>
                <td>{signed(sum(within.map(({ luck }) => luck)))}</td>
                <td>{signed(-sum(within.map(({ cost }) => cost)))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}
