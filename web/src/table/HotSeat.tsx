import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import type { GameModule } from "../games/modules";
import { Icon } from "../pieces/Icon";
import { Page } from "../shell/Page";
import { Countdown } from "./Countdown";
import { LiveFrame } from "./LiveFrame";
import { nameOf, type Viewer, type Viewers } from "./useViewers";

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
    if (next && !secrets) setHolder(next.token);
  }, [next?.token]);

  const shown = current ?? (first.snapshot.outcome ? first : undefined);
  const seen = useRef<Record<string, number>>({});
  if (!shown) {
    const taker = asked ?? away ?? first;
    const name = nameOf(taker);
    return (
      <Page title={`Pass to ${name}`} game={props.game.name}>
        <div class="hand-over">
          <Icon name={props.module.icon} />
          <h1>Pass the device to {name}</h1>
          <p class="lede">Everyone else, look away.</p>
          <Countdown viewer={taker} viewers={props.viewers} onRefused={() => undefined} />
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
  const pass = secrets && next ? { to: nameOf(next), go: () => setHolder(undefined) } : undefined;
  return <LiveFrame key={key} {...props} viewer={shown} oldNews={oldNews} pass={pass} />;
}
