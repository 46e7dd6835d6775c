import type { JSX } from "preact";
import { listed } from "../api/words";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { nameOf, type Viewer, type Viewers } from "./useViewers";

/** What has happened to the connection or to one's seat. */
export function Banners({ viewer, viewers }: { viewer: Viewer; viewers: Viewers }): JSX.Element {
  const action = useAction();
  const away = viewers.all.filter(({ snapshot }) => snapshot.seats[snapshot.seat ?? -1]?.away);
  const comeBack = (): void => action.run(() => Promise.all(away.map((each) => each.send("back"))));
  const watching = viewer.snapshot.seat === null;
  return (
    <>
      {!viewer.connected && <Refused error="The connection dropped. Reconnecting…" />}
      {watching && viewers.lostSeat && (
        <Refused error="This device no longer has a seat here. You are watching." />
      )}
      {away.length > 0 && !viewer.snapshot.outcome && (
        <p class="banner" role="alert">
          A bot is playing for {viewers.places.length > 1 ? listed(away.map(nameOf)) : "you"}.
          <button type="button" class="button primary" onClick={comeBack}>
            I am back
          </button>
        </p>
      )}
      <Refused error={action.error ?? viewers.badCode} />
    </>
  );
}
