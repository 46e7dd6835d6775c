import type { ComponentChildren, JSX } from "preact";
import { openTable } from "../api/seating";
import type { GameInfo, Snapshot } from "../api/types";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { useAction } from "../shell/useAction";
import { Fairness } from "./Fairness";

interface Props {
  snapshot: Snapshot;
  game: GameInfo;
  onClose: () => void;
  children: ComponentChildren;
}

function headline({ seat, outcome }: Snapshot, game: GameInfo): [title: string, icon: string] {
  const winners = outcome?.winners ?? [];
  if (seat !== null && winners.includes(seat)) return ["Victory", "laurel-crown"];
  if (!winners.length && !game.cooperative) return ["A draw", "scales"];
  return seat === null ? ["Game over", "crown"] : ["Defeat", "broken-shield"];
}

export function EndScreen({ snapshot, game, onClose, children }: Props): JSX.Element {
  const action = useAction();
  const { table, seats, preset, options } = snapshot;
  const [title, icon] = headline(snapshot, game);
  const bots = seats.flatMap((seat) => seat.bot ?? []);
  const wishes = { game: game.name, seats: seats.length, preset, options, bot: bots[0] };
  const rematch = (): void => action.run(() => openTable(wishes, bots.length >= seats.length - 1));
  return (
    <Dialog label="The result" class="end-screen" onClose={onClose}>
      <Icon name={icon} class="end-emblem" />
      <h2>{title}</h2>
      <p class="lede">{snapshot.log.findLast((entry) => entry.kind === "over")?.text}</p>
      {children}
      <div class="buttons">
        <button type="button" class="button primary" onClick={rematch}>
          Rematch
        </button>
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
      {action.error && <p class="notice">{action.error}</p>}
      <Fairness snapshot={snapshot} />
    </Dialog>
  );
}
