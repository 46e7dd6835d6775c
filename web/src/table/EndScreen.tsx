import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { offeredRematch, rematch } from "../api/seating";
import type { GameInfo, Snapshot } from "../api/types";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { EndReview } from "./EndReview";
import { Fairness } from "./Fairness";
import { Feedback } from "./Feedback";
import type { Viewer, Viewers } from "./useViewers";

interface Props {
  viewer: Viewer;
  viewers: Viewers;
  game: GameInfo;
  onClose: () => void;
  children: ComponentChildren;
}

function headline(
  { seat, seats, outcome }: Snapshot,
  game: GameInfo,
  shared: boolean,
): [title: string, icon: string] {
  const winners = outcome?.winners ?? [];
  const leftToABot = seats.length > 2 && seats[seat ?? -1]?.conceded;
  if ((shared || leftToABot) && !game.cooperative) return ["Game over", "crown"];
  if (seat !== null && winners.includes(seat)) return ["Victory", "laurel-crown"];
  if (!winners.length && !game.cooperative) return ["A draw", "scales"];
  return seat === null ? ["Game over", "crown"] : ["Defeat", "broken-shield"];
}

export function EndScreen({ viewer, viewers, game, onClose, children }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewer;
  const { table } = snapshot;
  const { places } = viewers;
  const [offered, setOffered] = useState<string>();
  useEffect(() => void offeredRematch(snapshot).then(setOffered), [snapshot.rematch]);
  const [title, icon] = headline(snapshot, game, places.length > 1);
  return (
    <Dialog label="The result" class="end-screen" onClose={onClose}>
      <Icon name={icon} class="end-emblem" />
      <h2>{title}</h2>
      <p class="lede">{snapshot.log.findLast((entry) => entry.kind === "over")?.text}</p>
      {children}
      <div class="buttons">
        {places.length > 0 && (
          <button
            type="button"
            class="button primary"
            onClick={() => action.run(() => rematch(snapshot, places))}
          >
            {offered ? "Join the rematch" : "Rematch"}
          </button>
        )}
        <a class="button" href={`/replay/${table}`}>
          Replay
        </a>
        <a class="button" href={`/verify/${table}`}>
          Verify
        </a>
        <a
          class="button"
          href={`/api/tables/${table}/record`}
          download={`${game.name}-${table}.json`}
        >
          Save the record
        </a>
      </div>
      <Refused error={action.error} />
      {places.length > 0 && <Feedback viewers={viewers.all} complaints={game.complaints} />}
      <EndReview viewers={viewers.all} />
      <Fairness snapshot={snapshot} />
    </Dialog>
  );
}
