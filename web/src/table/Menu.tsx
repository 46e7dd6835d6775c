import type { JSX } from "preact";
import type { GameInfo, Snapshot } from "../api/types";
import { AskFirst } from "../pieces/AskFirst";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { AskForHost } from "./AbsentHost";
import { AlertChoices } from "./AlertChoices";
import { Fairness } from "./Fairness";
import { GivenAway } from "./GivenAway";
import type { GameModule } from "./gameModule";
import { Invite } from "./Invite";
import { MoveSeat } from "./MoveSeat";
import { Seats } from "./Seats";
import { TableSettings } from "./TableSettings";
import { TakeSeat } from "./TakeSeat";
import { TimerPicker } from "./TimerPicker";
import { inCharge, type Viewer, type Viewers } from "./useViewers";

interface Props {
  viewer: Viewer;
  viewers: Viewers;
  game: GameInfo;
  module: GameModule;
}

function consequence(snapshot: Snapshot, game: GameInfo): string {
  if (game.cooperative) return "The team gives up once all its people agree.";
  return snapshot.seats.length > 2 ? "A bot will take your seat." : "You will lose the game.";
}

export function Menu({ viewer, viewers, game, module }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewer;
  const mine = snapshot.seats[snapshot.seat ?? -1];
  const playing = !snapshot.outcome;
  const host = playing && inCharge(viewers.all);
  // On one device a team speaks with one voice, and has no secrets.
  const speakers = game.cooperative ? viewers.all : [viewer];
  const concede = (): Promise<unknown> => Promise.all(speakers.map((each) => each.send("concede")));
  return (
    <div class="menu">
      <TableSettings snapshot={snapshot} game={game} />
      <Seats viewers={viewers.all} game={game} />
      <TakeSeat snapshot={snapshot} viewers={viewers} />
      {playing && mine && <AlertChoices />}
      {host && <TimerPicker host={host} />}
      <AskForHost viewer={viewer} viewers={viewers} />
      {playing && mine && (game.cooperative || !mine.conceded) && (
        <AskFirst
          deed="Concede"
          warning={consequence(snapshot, game)}
          onSure={() => action.run(concede)}
        />
      )}
      {host && host.snapshot.seat === snapshot.host && (
        <AskFirst
          deed="Close for good"
          warning="The game ends for everyone, with no result."
          onSure={() => action.run(() => host.send("close"))}
        />
      )}
      <Refused error={action.error} />
      {playing &&
        speakers.map((each) => <MoveSeat key={each.token} viewer={each} viewers={viewers} />)}
      <GivenAway module={module} snapshot={snapshot} />
      <Invite table={snapshot.table} />
      <p class="muted">To read a card large, hold it, right-click it, or press the I key.</p>
      <Fairness snapshot={snapshot} />
    </div>
  );
}
