import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, get } from "../api/http";
import { myTables, placesAt, TABLES_KEPT, unlist } from "../api/places";
import type { GameInfo, Schemas } from "../api/types";
import { listingOf } from "../games/registry";
import { AskFirst } from "../pieces/AskFirst";
import { Icon } from "../pieces/Icon";

type Row = Schemas["Summary"] & { table: string };

const FEW = 3;
const STATES: Record<Row["status"], string> = {
  lobby: "Not started",
  sealing: "Starting",
  playing: "In play",
  over: "Finished",
  damaged: "Damaged",
  closed: "Closed",
};

const isGone = (answer: PromiseSettledResult<Row>): boolean =>
  answer.status === "rejected" &&
  answer.reason instanceof ApiError &&
  [401, 404].includes(answer.reason.status);

/** A table stays listed while this browser has any seat at it. */
async function summaryOf(table: string): Promise<Row[]> {
  const answers = await Promise.allSettled(
    placesAt(table).map(({ token }) => get<Row>(`tables/${table}/summary`, token)),
  );
  if (answers.every(isGone)) unlist(table);
  const rows = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  const your_turn = rows.some((row) => row.your_turn);
  return rows.slice(0, 1).map((row) => ({ ...row, table, your_turn }));
}

/** The tables at which this browser has a seat, those that wait for it first. */
export function MyTables({ games }: { games: GameInfo[] }): JSX.Element | null {
  const [rows, setRows] = useState<Row[]>();
  const [all, setAll] = useState(false);
  useEffect(() => {
    const urgency = (row: Row): number => Number(row.your_turn) + Number(row.status === "playing");
    Promise.all(myTables().slice(0, TABLES_KEPT).map(summaryOf)).then((found) =>
      setRows(found.flat().sort((a, b) => urgency(b) - urgency(a))),
    );
  }, []);
  const remove = ({ table }: Row): void => {
    unlist(table);
    setRows(rows?.filter((row) => row.table !== table));
  };
  const titleOf = (row: Row): string => games.find(({ name }) => name === row.game)?.title ?? "";
  const lessonAt = ({ game, lesson }: Row): string | undefined => {
    const known = games.find(({ name }) => name === game)?.lessons.find(({ id }) => id === lesson);
    return known && `Lesson: ${known.title}`;
  };
  // Blank rows hold the room meanwhile, so that Play now does not move under a finger.
  const count = rows?.length ?? Math.min(TABLES_KEPT, myTables().length);
  if (!count) return null;
  return (
    <section class="my-tables" aria-label="My tables">
      <h2 class="eyebrow">My tables</h2>
      <ul>
        {!rows && Array.from({ length: Math.min(FEW, count) }, (_, blank) => <li key={blank} />)}
        {rows?.slice(0, all ? TABLES_KEPT : FEW).map((row) => (
          <li key={row.table} class={row.your_turn ? "your-turn" : ""}>
            <a href={`/table/${row.table}`}>
              <Icon name={listingOf(row.game)?.icon ?? "crown"} />
              <span>
                <b>{titleOf(row)}</b>
                {lessonAt(row) ?? row.names.join(", ")}
              </span>
              <em>{row.your_turn ? "Your turn" : STATES[row.status]}</em>
            </a>
            <AskFirst
              deed="Remove from the list"
              warning="The table itself stays as it is, and its link still leads to your seat."
              class="quiet"
              onSure={() => remove(row)}
            >
              <span aria-hidden="true">×</span>
              <span class="unseen">Remove {titleOf(row)} from the list</span>
            </AskFirst>
          </li>
        ))}
      </ul>
      {count > FEW && !all && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          Show all {count}
        </button>
      )}
    </section>
  );
}
