import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Pieces } from "../api/types";
import { moduleOf } from "../games/modules";
import { Page, Trouble } from "../shell/Page";
import { useGame } from "../shell/useGame";
import { HotSeat } from "./HotSeat";
import { Lobby } from "./Lobby";
import { Stopped } from "./Stopped";
import { useCodeInAddress } from "./TakeSeat";
import { useViewers } from "./useViewers";

export function TablePage({ id }: { id: string }): JSX.Element {
  const viewers = useViewers(id);
  const [first] = viewers.all;
  const snapshot = first?.snapshot;
  const { game, error: noGame } = useGame(snapshot?.game);
  // The cards on the table depend on the seats' choices, which the start freezes.
  const frozen = Boolean(snapshot?.setup_hash);
  const lobby = useFetched<Pieces>(snapshot && !frozen ? `tables/${id}/pieces` : null);
  const dealt = useFetched<Pieces>(frozen ? `tables/${id}/pieces` : null, first?.connected);
  const badCode = useCodeInAddress(snapshot, viewers.refresh);
  const sawDeal = useRef(false);
  if (snapshot && !snapshot.view) sawDeal.current = true;

  if (first && ["damaged", "closed"].includes(first.snapshot.status))
    return <Stopped viewers={viewers.all} />;
  const trouble = viewers.error ?? noGame ?? dealt.error;
  if (trouble) return <Trouble message={trouble} />;
  const module = snapshot && moduleOf(snapshot.game);
  if (!first || !game || !module) {
    return (
      <Page narrow>{viewers.unreachable && <p class="notice">Trying to reach the server…</p>}</Page>
    );
  }
  const common = { viewers: { ...viewers, badCode }, game, module };
  if (!dealt.data || viewers.all.some((viewer) => !viewer.snapshot.view)) {
    return <Lobby {...common} first={first} pieces={lobby.data} />;
  }
  return <HotSeat {...common} catalogue={dealt.data.catalogue} sawDeal={sawDeal.current} />;
}
