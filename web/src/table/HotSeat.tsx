import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import type { GameModule } from "../games/modules";
import { Icon } from "../pieces/Icon";
import { Page } from "../shell/Page";
import { LiveFrame } from "./LiveFrame";
import type { Viewer, Viewers } from "./useViewers";

/** Long enough to see one's own move land. */
const LINGER_MS = 900;

interface Props {
  viewers: Viewers;
  game: GameInfo;
  module: GameModule;
  catalogue: unknown;
  /** The page was open before the deal, so nothing in the log is old news. */
  sawDeal: boolean;
}

/** Decides whose side this device shows. Between two people, it shows nobody's. */
export function HotSeat({ sawDeal, ...props }: Props): JSX.Element {
  const { all, places } = props.viewers;
  const first = all[0] as Viewer;
  const secrets = places.length > 1 && !props.game.cooperative;
  const [holder, setHolder] = useState<string>();
  const current = all.find(({ token }) => token === holder) ?? (secrets ? undefined : first);
  const asked = all.find(({ snapshot }) => snapshot.decision);
  const away = all.find(({ snapshot }) => snapshot.seats[snapshot.seat ?? -1]?.away);
  const next = current?.snapshot.decision ? undefined : asked;
  useEffect(() => {
    if (!next || !current) return;
    if (!secrets) return setHolder(next.token);
    const timer = setTimeout(() => setHolder(undefined), LINGER_MS);
    return () => clearTimeout(timer);
  }, [next?.token, current?.token]);

  const shown = current ?? (first.snapshot.outcome ? first : undefined);
  const seen = useRef<Record<string, number>>({});
  if (!shown) {
    const taker = asked ?? away ?? first;
    const name = taker.snapshot.seats[taker.snapshot.seat ?? 0]?.name;
    return (
      <Page title={`Pass to ${name}`} game={props.game.name}>
        <div class="hand-over">
          <Icon name={props.module.icon} />
          <h1>Pass the device to {name}</h1>
          <p class="lede">Everyone else, look away.</p>
          <button
            type="button"
            class="button primary"
            ref={(button) => button?.focus()}
            onClick={() => setHolder(taker.token)}
          >
            I am {name}
          </button>
        </div>
      </Page>
    );
  }
  const key = secrets ? (shown.token ?? "") : "";
  const oldNews = seen.current[key] ?? (sawDeal ? 0 : shown.snapshot.log.length);
  seen.current[key] = shown.snapshot.log.length;
  return <LiveFrame key={key} {...props} viewer={shown} oldNews={oldNews} />;
}
