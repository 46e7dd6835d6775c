import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Crest, Heirloom, Token } from "./faces";
import { crestOf, familyAt, type Props, type View } from "./types";

const COLUMNS = {
  Influence: "portrait",
  Coins: "two-coins",
  Bandits: "domino-mask",
  Chest: "open-chest",
};

const byPlace = ({ families, scores }: View): number[] =>
  [...families.keys()].sort((a, b) => (scores?.[a]?.place ?? 0) - (scores?.[b]?.place ?? 0));

/** The winner, and then whoever lost to them on influence alone. */
export function leaders(view: View): number[] {
  const left = byPlace(view).filter((seat) => familyAt(view, seat).space !== null);
  const totalOf = (seat = 0): number | undefined => view.scores?.[seat]?.total;
  return left.filter((seat) => totalOf(seat) === totalOf(left[0]));
}

/** Final scoring, as far as it has been told: the three awards, then each chest from the last. */
export function Tally(props: Props): JSX.Element {
  const { view, session } = props;
  const told = session.log.slice(0, session.told);
  const over = told.some((entry) => entry.kind === "over");
  const tied = over && leaders(view).length > 1 ? leaders(view) : [];
  return (
    <table class="fc-tally" aria-label="Final scoring">
      <thead>
        <tr>
          <th>Family</th>
          {Object.entries(COLUMNS).map(([title, icon]) => (
            <th key={title}>
              <Icon name={icon} /> {title}
            </th>
          ))}
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {(over ? byPlace(view) : [...view.families.keys()]).map((seat, place) => (
          <Row
            key={seat}
            {...props}
            seat={seat}
            kinds={told.filter((entry) => entry.seat === seat).map((entry) => entry.kind)}
            crowned={over && place === 0}
            tied={tied.includes(seat)}
          />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Props {
  seat: number;
  /** Of the log entries about this seat that have been told. */
  kinds: string[];
  crowned: boolean;
  tied: boolean;
}

function Row(props: RowProps): JSX.Element {
  const { view, catalogue, session, seat, kinds, crowned, tied } = props;
  const { space, bandits, heirloom } = familyAt(view, seat);
  const score = kinds.includes("chest") ? view.scores?.[seat] : undefined;
  return (
    <tr class={crowned ? "crowned" : session.step?.seat === seat ? "current" : ""}>
      <th scope="row">
        <div>
          <Crest family={crestOf(props, seat)} />
          <span class="fc-name">{session.name(seat)}</span>
          {crowned && <Icon name="crown" />}
        </div>
      </th>
      {space === null ? (
        <td colSpan={5}>Eliminated</td>
      ) : (
        <>
          <td class={tied ? "fc-decider" : ""}>
            {kinds.includes("most-influence") && <b>+1</b>} <small>space {space + 1}</small>
          </td>
          <td>
            {kinds.includes("most-coins") && <b>+1</b>} {score && <small>held {score.coins}</small>}
          </td>
          <td>
            {kinds.includes("most-bandits") && <b>−1</b>} <small>held {bandits}</small>
          </td>
          <td>
            {score ? (
              <b>{score.rubies + (heirloom ? catalogue.heirloom : 0)}</b>
            ) : (
              <Icon name="locked-chest" />
            )}
            {score && heirloom && (
              <small>
                {score.rubies} + <Heirloom kept />
                <span class="unseen">the Heirloom</span>
              </small>
            )}
          </td>
          <td class="fc-total">
            {score ? (
              <b>
                {score.total} <Token effect="ruby" catalogue={catalogue} />
              </b>
            ) : (
              "?"
            )}
          </td>
        </>
      )}
    </tr>
  );
}
