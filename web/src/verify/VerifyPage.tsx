import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { placesAt, witnessOf } from "../api/memory";
import type { GameRecord } from "../api/types";
import { Icon } from "../pieces/Icon";
import { RecordField } from "../shell/files";
import { Page } from "../shell/Page";
import { type Check, check, type Draw, recompute } from "./checks";
import { Transcript } from "./Transcript";
import "./verify.css";

export function VerifyPage({ id }: { id?: string }): JSX.Element {
  const fetched = useFetched<GameRecord>(id ? `tables/${id}/record` : null);
  const [text, setText] = useState<string>();
  return (
    <Page title="Verify a game" narrow>
      <h1>Verify a game</h1>
      <p class="lede">
        A secret seed, mixed with a share from each player's browser, decided every shuffle and die.
        This page works them all out again, on your own device.
      </p>
      {id ? (
        <p>
          <a href={`/table/${id}`}>Back to the table</a>
        </p>
      ) : (
        <RecordField onRead={setText} />
      )}
      {fetched.error && <p class="notice">{fetched.error}</p>}
      {fetched.data && <Findings read={() => fetched.data as GameRecord} id={id} />}
      {text !== undefined && <Findings read={() => JSON.parse(text)} />}
    </Page>
  );
}

function Findings({ read, id }: { read: () => GameRecord; id?: string }): JSX.Element {
  let record: GameRecord;
  let draws: Draw[];
  let checks: Check[];
  try {
    record = read();
    if (record.format > 1) return <p class="notice">This record needs a newer Four Crowns.</p>;
    if (record.generator === "fast") {
      return <p class="notice">This is a simulated game. Check it with fourcrowns verify.</p>;
    }
    draws = recompute(record);
    checks = check(record, draws, id ? witnessOf(id) : undefined, id ? placesAt(id) : undefined);
  } catch {
    return <p class="notice">This is not a whole Four Crowns record.</p>;
  }
  const fair = checks.every(({ holds }) => holds !== false);
  const silent = record.contributions.filter((part) => part.value === null);
  return (
    <>
      <section class={`panel verdict ${fair ? "good" : "bad"}`}>
        <h2>
          <Icon name={fair ? "wax-seal" : "cancel"} />
          {fair ? "The deal checks out" : "This game does not check out"}
        </h2>
        <ul>
          {checks.map(({ claim, holds }) => (
            <li key={claim} class={holds === undefined ? "unchecked" : holds ? "good" : "bad"}>
              <b>{holds === undefined ? "Not seen here" : holds ? "Passed" : "Failed"}</b>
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
        through the bots. To check the moves and the result too, run <code>fourcrowns verify</code>{" "}
        on the record.
      </p>
    </>
  );
}
