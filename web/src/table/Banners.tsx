import type { JSX } from "preact";
import { listed } from "../api/words";
import { Notice } from "../pieces/Notice";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { AskedForHost } from "./AbsentHost";
import { nameOf, type Viewer, type Viewers } from "./useViewers";

/** What has happened to the connection, or to this device's seats. */
export function Banners({ viewer, viewers }: { viewer: Viewer; viewers: Viewers }): JSX.Element {
  const action = useAction();
  const away = viewers.all.filter(({ snapshot }) => snapshot.seats[snapshot.seat ?? -1]?.away);
  const comeBack = (): void => action.run(() => Promise.all(away.map((each) => each.send("back"))));
  return (
    <>
      {!viewer.connected && <Refused error="The connection dropped. Reconnecting…" />}
      {viewers.news && (
        <Notice key={viewers.news} onDismiss={() => viewers.tell(undefined)}>
          {viewers.news}
        </Notice>
      )}
      <AskedForHost viewers={viewers} />
      {away.length > 0 && !viewer.snapshot.outcome && (
        <p class="banner" role="alert">
          {action.error ??
            `A bot is playing for ${viewers.places.length > 1 ? listed(away.map(nameOf)) : "you"}.`}
          <button type="button" class="button primary" onClick={comeBack}>
            I am back
          </button>
        </p>
      )}
    </>
  );
}
