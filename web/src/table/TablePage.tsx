import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { placeAt } from "../api/memory";
import type { Pieces } from "../api/types";
import { moduleOf } from "../games/modules";
import { Page, Trouble } from "../shell/Page";
import { useGame } from "../shell/useGame";
import { Frame } from "./Frame";
import { Lobby } from "./Lobby";
import { useLive } from "./useLive";

export function TablePage({ id }: { id: string }): JSX.Element {
  const [place, setPlace] = useState(() => placeAt(id));
  const { snapshot, connected, error } = useLive(id, place);
  const { game, error: noGame } = useGame(snapshot?.game);
  // The cards on the table depend on the seats' choices, which the start freezes.
  const frozen = Boolean(snapshot?.setup_hash);
  const lobby = useFetched<Pieces>(snapshot && !frozen ? `tables/${id}/pieces` : null);
  const dealt = useFetched<Pieces>(frozen ? `tables/${id}/pieces` : null, connected);
  const oldNews = useRef<number>(undefined);
  oldNews.current ??= snapshot?.log.length;

  const trouble = error ?? noGame ?? dealt.error;
  if (trouble) return <Trouble message={trouble} />;
  const module = snapshot && moduleOf(snapshot.game);
  if (!snapshot || !game || !module) {
    return <Page narrow>{!connected && <p class="notice">Trying to reach the server…</p>}</Page>;
  }
  const common = { snapshot, game, module, token: place?.token };
  if (!snapshot.view || !dealt.data) {
    return <Lobby {...common} pieces={lobby.data} onJoined={() => setPlace(placeAt(id))} />;
  }
  return (
    <Frame
      {...common}
      catalogue={dealt.data.catalogue}
      connected={connected}
      oldNews={oldNews.current ?? 0}
    />
  );
}
