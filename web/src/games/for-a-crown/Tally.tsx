import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Crest, Token } from "./faces";
import { crestOf, familyAt, type Props } from "./types";

const BONUSES = [
  { kind: "most-influence", title: "Most influence", icon: "portrait", worth: "+1" },
  { kind: "most-coins", title: "Most Coins", icon: "two-coins", worth: "+1" },
  { kind: "most-bandits", title: "Most Bandits", icon: "domino-mask", worth: "−1" },
];

/** Final scoring, as far as it has been told: the three awards, then each chest from the last. */
export function Tally(props: Props): JSX.Element {
  const { view, session } = props;
  const told = session.log.slice(0, session.told);
  const over = told.some((entry) => entry.kind === "over");
  const seats = [...view.families.keys()];
  const placeOf = (seat: number): number => view.scores?.[seat]?.place ?? 0;
  if (over) seats.sort((a, b) => placeOf(a) - placeOf(b));
  const headings = [
    ...BONUSES,
    { title: "Chest", icon: "open-chest" },
    { title: "Heirloom", icon: "gem-pendant" },
  ];
  return (
    <table class="fc-tally" aria-label="Final scoring">
      <thead>
        <tr>
          <th>Family</th>
          {headings.map(({ title, icon }) => (
            <th key={title} title={title}>
              <Icon name={icon} /> <span>{title}</span>
            </th>
          ))}
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <Row
            key={seat}
            {...props}
            seat={seat}
            kinds={told.filter((entry) => entry.seat === seat).map((entry) => entry.kind)}
            crowned={over && placeOf(seat) === 1}
          />
        ))}
      </tbody>
    </table>
  );
}

function Row(props: Props & { seat: number; kinds: string[]; crowned: boolean }): JSX.Element {
  const { view, catalogue, session, seat, kinds, crowned } = props;
  const family = familyAt(view, seat);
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
      {family.space === null ? (
        <td colSpan={6}>Eliminated</td>
      ) : (
        <>
          {BONUSES.map(({ kind, worth }) => (
            <td key={kind}>{kinds.includes(kind) && <b>{worth}</b>}</td>
          ))}
          <td>{score ? <b>{score.rubies}</b> : <Icon name="locked-chest" />}</td>
          <td>{score && family.heirloom && <b>{catalogue.heirloom}</b>}</td>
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

export function Result(props: Props): JSX.Element {
  const { view, session } = props;
  if (!view.scores) return <p>The game ended before the chests were opened.</p>;
  return <Tally {...props} session={{ ...session, told: session.log.length, step: undefined }} />;
}
