import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { placesAt } from "../api/places";
import type { GameRecord } from "../api/types";
import { tableWith, witnessOf } from "../api/witness";
import { Icon } from "../pieces/Icon";
import { RecordField } from "../shell/files";
import { Page } from "../shell/Page";
import { type Check, check, type Draw, recompute } from "./checks";
import { Transcript } from "./Transcript";
import { type Replayed, useReplayed } from "./useReplayed";
import "./verify.css";

export function VerifyPage({ id }: { id?: string }): JSX.Element {
  const fetched = useFetched<GameRecord>(id ? `tables/${id}/record` : null);
  const [opened, setOpened] = useState<GameRecord>();
  const record = opened ?? fetched.data;
  return (
    <Page title="Verify a game" narrow>
      <h1>Verify a game</h1>
      <p class="lede">
        A secret seed, mixed with a share from each player's browser, decided every shuffle and die.
        This page works them all out again, on your own device, and has the moves played again.
      </p>
      {id ? (
        <p>
          <a href={`/table/${id}`}>Back to the table</a>
        </p>
      ) : (
        <RecordField onRead={setOpened} />
      )}
      {fetched.error && <p class="notice">{fetched.error}</p>}
      {record && <Findings record={record} id={id} />}
    </Page>
  );
}

function movesCheck({ answer }: Replayed): Check {
  const claim = "Every move is legal, and the moves lead to the recorded result.";
  if (!answer) return { claim, holds: undefined, mark: "Not yet" };
  return answer.fault
    ? { claim: `Played again: ${answer.fault}.`, holds: false }
    : { claim, holds: true };
}

function verdict(
  checks: Check[],
  { answer, error }: Replayed,
): [tone: string, icon: string, title: string] {
  if (checks.some(({ holds }) => holds === false))
    return ["bad", "cancel", "This game does not check out"];
  if (answer) return ["good", "wax-seal", "This game checks out"];
  return [
    "unchecked",
    "sands-of-time",
    error ? "The moves could not be checked" : "Checking the moves…",
  ];
}

function Findings({ record, id }: { record: GameRecord; id?: string }): JSX.Element {
  const [replayed, retry] = useReplayed(record);
  const table = id ?? tableWith(record.fingerprint);
  let draws: Draw[];
  let checks: Check[];
  try {
    if (record.format > 1) return <p class="notice">This record needs a newer Four Crowns.</p>;
    if (record.lesson) {
      return (
        <p class="notice">
          This was a lesson, not a fair deal: its cards and dice were chosen beforehand.
        </p>
      );
    }
    if (record.generator === "fast") {
      return <p class="notice">This is a simulated game. Check it with fourcrowns verify.</p>;
    }
    draws = recompute(record);
    checks = check(
      record,
      draws,
      table ? witnessOf(table) : undefined,
      table ? placesAt(table) : [],
    );
  } catch {
    return <p class="notice">This is not a whole Four Crowns record.</p>;
  }
  checks.splice(3, 0, movesCheck(replayed));
  const [tone, icon, title] = verdict(checks, replayed);
  const silent = record.contributions.filter((part) => part.value === null);
  return (
    <>
      <section class={`panel verdict ${tone}`}>
        <h2>
          <Icon name={icon} />
          {title}
        </h2>
        {tone === "good" && <p>{replayed.answer?.result ?? "It was not played to the end."}</p>}
        {replayed.error && (
          <p class="banner" role="alert">
            {replayed.error}
            <button type="button" class="button" onClick={retry}>
              Try again
            </button>
          </p>
        )}
        <ul>
          {checks.map(({ claim, holds, mark = "Not seen here" }) => (
            <li key={claim} class={holds === undefined ? "unchecked" : holds ? "good" : "bad"}>
              <b>{holds === undefined ? mark : holds ? "Passed" : "Failed"}</b>
              {claim}
            </li>
          ))}
        </ul>
        {silent.map(({ seat }) => (
          <p key={seat} class="muted">
            {record.players[seat]?.name}'s browser did not reveal in time and was left out.
          </p>
        ))}
      </section>
      <dl class="hashes">
        <dt>Fingerprint</dt>
        <dd>{record.fingerprint}</dd>
        <dt>Seed</dt>
        <dd>{record.seed}</dd>
      </dl>
      <Transcript draws={draws} record={record} />
      <p class="muted">
        A host cannot choose or change a deal unnoticed, but could look at it, stop a game, or steer
        through the bots. The moves were played again by this server. To rely on nobody, run{" "}
        <code>fourcrowns verify</code> on the record.
      </p>
    </>
  );
}
