import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { Fairness } from "./Fairness";
import { Invite } from "./Invite";
import { Seats } from "./Seats";
import { MoveSeat, TakeSeat } from "./TakeSeat";
import { Terms } from "./Terms";
import { TimerPicker } from "./TimerPicker";
import { inCharge, type Viewer, type Viewers } from "./useViewers";

interface Props {
  viewer: Viewer;
  viewers: Viewers;
  game: GameInfo;
}

function consequence(snapshot: Snapshot, game: GameInfo): string {
  if (game.cooperative) return "The team gives up once all its people agree.";
  return snapshot.seats.length > 2 ? "A bot will take your seat." : "You will lose the game.";
}

export function Menu({ viewer, viewers, game }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewer;
  const mine = snapshot.seats[snapshot.seat ?? -1];
  const playing = !snapshot.outcome;
  const host = playing && inCharge(viewers.all);
  // On one device a team speaks with one voice.
  const conceders = game.cooperative ? viewers.all : [viewer];
  const concede = (): Promise<unknown> =>
    Promise.all(conceders.map((each) => each.send("concede")));
  return (
    <div class="menu">
      <Terms snapshot={snapshot} game={game} />
      <Seats viewers={viewers.all} />
      <TakeSeat snapshot={snapshot} viewers={viewers} />
      {host && <TimerPicker host={host} />}
      {playing && mine && (game.cooperative || !mine.conceded) && (
        <Confirmed
          deed="Concede"
          warning={consequence(snapshot, game)}
          onSure={() => action.run(concede)}
        />
      )}
      {host && host.snapshot.seat === snapshot.host && (
        <Confirmed
          deed="Close for good"
          warning="The game ends for everyone, with no result."
          onSure={() => action.run(() => host.send("close"))}
        />
      )}
      <Refused error={action.error} />
      {playing && <MoveSeat viewer={viewer} viewers={viewers} />}
      <Invite table={snapshot.table} />
      <p class="muted">To read a card large, hold it, right-click it, or press the I key.</p>
      <Fairness snapshot={snapshot} />
    </div>
  );
}

interface ConfirmedProps {
  deed: string;
  warning: string;
  onSure: () => void;
}

function Confirmed({ deed, warning, onSure }: ConfirmedProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="buttons">
      {asking && <p role="alert">{warning}</p>}
      <button type="button" class="button" onClick={() => setAsking(!asking)}>
        {asking ? "Play on" : deed}
      </button>
      {asking && (
        <button type="button" class="button danger" onClick={onSure}>
          Yes, {deed.toLowerCase()}
        </button>
      )}
    </div>
  );
}
