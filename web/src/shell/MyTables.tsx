import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, get } from "../api/http";
import { myTables, placesAt, unlist } from "../api/memory";
import type { GameInfo, Schemas } from "../api/types";
import { moduleOf } from "../games/modules";
import { Icon } from "../pieces/Icon";

type Row = Schemas["Summary"] & { table: string };

const FEW = 3;
const MOST = 30;
const STATES: Record<Row["status"], string> = {
  lobby: "Not started",
  sealing: "Starting",
  playing: "In play",
  over: "Finished",
  damaged: "Damaged",
  closed: "Closed",
};

async function summaryOf(table: string): Promise<Row[]> {
  try {
    const ask = ({ token }: { token: string }): Promise<Row> =>
      get(`tables/${table}/summary`, token);
    const answers = await Promise.all(placesAt(table).map(ask));
    const your_turn = answers.some((answer) => answer.your_turn);
    return answers.slice(0, 1).map((answer) => ({ ...answer, table, your_turn }));
  } catch (error) {
    if (error instanceof ApiError && [401, 404].includes(error.status)) unlist(table);
    return [];
  }
}

/** The tables at which this browser has a seat, those that wait for it first. */
export function MyTables({ games }: { games: GameInfo[] }): JSX.Element | null {
  const [rows, setRows] = useState<Row[]>([]);
  const [all, setAll] = useState(false);
  useEffect(() => {
    const urgency = (row: Row): number => Number(row.your_turn) + Number(row.status === "playing");
    Promise.all(myTables().slice(0, MOST).map(summaryOf)).then((found) =>
      setRows(found.flat().sort((a, b) => urgency(b) - urgency(a))),
    );
  }, []);
  if (!rows.length) return null;
  return (
    <section class="my-tables" aria-label="My tables">
      <h2 class="eyebrow">My tables</h2>
      <ul>
        {rows.slice(0, all ? MOST : FEW).map((row) => (
          <li key={row.table}>
            <a href={`/table/${row.table}`} class={row.your_turn ? "your-turn" : ""}>
              <Icon name={moduleOf(row.game)?.icon ?? "crown"} />
              <span>
                <b>{games.find(({ name }) => name === row.game)?.title}</b>
                {row.names.join(", ")}
              </span>
              <em>{row.your_turn ? "Your turn" : STATES[row.status]}</em>
            </a>
          </li>
        ))}
      </ul>
      {rows.length > FEW && !all && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          Show all {rows.length}
        </button>
      )}
    </section>
  );
}
