import type { JSX } from "preact";
import { Refused } from "../shell/fields";
import { Page } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { Fairness } from "./Fairness";
import type { Viewer } from "./useViewers";

/** A table that was closed, or whose stored game cannot be replayed. */
export function Stopped({ viewers }: { viewers: Viewer[] }): JSX.Element {
  const action = useAction();
  const { snapshot } = viewers[0] as Viewer;
  const { table, status, view } = snapshot;
  const host = viewers.find((viewer) => viewer.snapshot.seat === snapshot.host);
  const title = status === "closed" ? "This table is closed" : "This table is damaged";
  return (
    <Page title={title} game={snapshot.game} narrow>
      <h1>{title}</h1>
      <p class="lede">
        {status === "closed"
          ? `The host, ${snapshot.seats[snapshot.host]?.name}, closed it ${view ? "during the game, so there is no result" : "before the game began"}. Its seed is no longer secret.`
          : "Its stored game cannot be replayed. Once the host closes it, anyone can export it."}
      </p>
      <div class="buttons">
        {status === "damaged" && host && (
          <button
            type="button"
            class="button primary"
            onClick={() => action.run(() => host.send("close"))}
          >
            Close the table
          </button>
        )}
        {view && (
          <a class="button" href={`/replay/${table}`}>
            Replay
          </a>
        )}
        {view && (
          <a class="button" href={`/verify/${table}`}>
            Verify
          </a>
        )}
        {status === "closed" && (
          <a class="button" href={`/api/tables/${table}/export`} download={`table-${table}.json`}>
            Export
          </a>
        )}
        <a class="button quiet" href="/">
          Back to the games
        </a>
      </div>
      <Refused error={action.error} />
      <Fairness snapshot={snapshot} />
    </Page>
  );
}
