import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Pieces } from "../api/types";
import { listingOf, useGameModule } from "../games/registry";
import { LoadFailed, Page, Trouble } from "../shell/Page";
import { useGame } from "../shell/useGame";
import { HotSeat } from "../table/HotSeat";
import { Lobby } from "../table/Lobby";
import { useCodeInAddress } from "../table/MoveSeat";
import { Stopped } from "../table/Stopped";
import { useViewers } from "../table/useViewers";

export function TablePage({ id }: { id: string }): JSX.Element {
  const viewers = useViewers(id);
  const [first] = viewers.all;
  const snapshot = first?.snapshot;
  const { game, error: noGame } = useGame(snapshot?.game);
  const { loaded: module, failed } = useGameModule(snapshot?.game);
  // The cards on the table depend on the seats' choices, which the start freezes.
  const frozen = Boolean(snapshot?.setup_hash);
  const lobby = useFetched<Pieces>(snapshot && !frozen ? `tables/${id}/pieces` : null);
  const dealt = useFetched<Pieces>(frozen ? `tables/${id}/pieces` : null, first?.connected);
  useCodeInAddress(viewers);
  const sawDeal = useRef(false);
  if (snapshot && !snapshot.view) sawDeal.current = true;

  if (first && ["damaged", "closed"].includes(first.snapshot.status))
    return <Stopped viewers={viewers.all} />;
  const trouble = viewers.error ?? noGame ?? dealt.error;
  if (trouble) return <Trouble message={trouble} />;
  if (failed) return <LoadFailed what="The board" />;
  const icon = game && listingOf(game.name)?.icon;
  if (!first || !game || !icon || !module) {
    return (
      <Page narrow>{viewers.unreachable && <p class="notice">Trying to reach the server…</p>}</Page>
    );
  }
  const common = { viewers, game, icon, module };
  if (!dealt.data || viewers.all.some((viewer) => !viewer.snapshot.view)) {
    return <Lobby {...common} first={first} pieces={lobby.data} />;
  }
  return <HotSeat {...common} catalogue={dealt.data.catalogue} sawDeal={sawDeal.current} />;
}
