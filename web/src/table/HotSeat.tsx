import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { markPlace } from "../api/places";
import type { GameInfo } from "../api/types";
import { Icon } from "../pieces/Icon";
import { Page } from "../shell/Page";
import { useAlert } from "./alerts";
import { Banners } from "./Banners";
import { Countdown } from "./Countdown";
import type { GameModule } from "./gameModule";
import { LiveFrame } from "./LiveFrame";
import { useStateFor } from "./useStateFor";
import { nameOf, tokensOf, type Viewer, type Viewers } from "./useViewers";

interface Props {
  viewers: Viewers;
  game: GameInfo;
  icon: string;
  module: GameModule;
  catalogue: unknown;
  /** The page was open before the deal, so nothing in the log is old news. */
  sawDeal: boolean;
}

const focusOnce = (button: HTMLElement | null): void => button?.focus();

/** Decides whose side this device shows. Between two people, it shows nobody's. */
export function HotSeat({ sawDeal, ...props }: Props): JSX.Element {
  const { all, places } = props.viewers;
  const first = all[0] as Viewer;
  const shared = places.length > 1 || places.some((place) => place.unattended);
  const secrets = shared && !props.game.cooperative;
  // Whatever changes the seats, whoever holds the device must say again who they are.
  const [holder, setHolder] = useStateFor<string>(tokensOf(places));
  const current = all.find(({ token }) => token === holder) ?? (secrets ? undefined : first);
  const asked = all.find(({ snapshot }) => snapshot.decision);
  const away = all.find(({ snapshot }) => snapshot.seats[snapshot.seat ?? -1]?.away);
  const next = current?.snapshot.decision ? undefined : asked;
  useEffect(() => {
    if (next && !secrets) setHolder(next.token);
  }, [next?.token, tokensOf(places)]);
  const missed = all.some(({ snapshot: it }) => it.would_host !== null && it.seat === it.host);
  useAlert(missed ? "Are you still there?" : asked && "Your turn", props.game.title);
  const take = ({ snapshot, token = "" }: Viewer): void => {
    markPlace(snapshot.table, token, { unattended: false });
    setHolder(token);
  };

  const shown = current ?? (first.snapshot.outcome ? first : undefined);
  const seen = useRef<Record<string, number>>({});
  if (!shown) {
    const taker = asked ?? away ?? first;
    const name = nameOf(taker);
    return (
      <Page title={`Pass to ${name}`} game={props.game.name}>
        <Banners viewer={taker} viewers={props.viewers} />
        <div class="hand-over">
          <Icon name={props.icon} />
          <h1>Pass the device to {name}</h1>
          <p class="lede">Everyone else, look away.</p>
          <Countdown viewer={taker} viewers={props.viewers} onRefused={() => undefined} />
          <button type="button" class="button primary" ref={focusOnce} onClick={() => take(taker)}>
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
