import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { GameRecord } from "../api/types";
import { Refused } from "../shell/fields";
import { RecordField } from "../shell/files";
import { Page } from "../shell/Page";
import { Loading, Replayer } from "./Replayer";
import "./replay.css";

export function ReplayPage({ id }: { id?: string }): JSX.Element {
  const fetched = useFetched<GameRecord>(id ? `tables/${id}/record` : null);
  const [opened, setOpened] = useState<{ record?: unknown; error?: string }>({});
  const error = opened.error ?? fetched.error;
  const record = opened.record ?? fetched.data;
  if (record && !opened.error) {
    return <Replayer record={record} table={id} onRefused={(why) => setOpened({ error: why })} />;
  }
  if (id && !error) return <Loading />;
  return (
    <Page title="Replay a game" narrow>
      <h1>Replay a game</h1>
      <p class="lede">Step through a finished game from any player's side.</p>
      {!id && <RecordField onRead={(record) => setOpened({ record })} />}
      <Refused error={error} />
      {id && (
        <p>
          <a href={`/table/${id}`}>Back to the table</a>
        </p>
      )}
    </Page>
  );
}
