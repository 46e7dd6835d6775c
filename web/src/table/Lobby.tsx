import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Pieces } from "../api/types";
import { listed } from "../api/words";
import { Picker, Refused } from "../shell/fields";
import { Page, PleaseWait } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { AlertChoices } from "./AlertChoices";
import { useAlert } from "./alerts";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Choices, chosenIds } from "./Choices";
import { Fairness } from "./Fairness";
import { GivenAway } from "./GivenAway";
import type { GameModule } from "./gameModule";
import { HowToPlay } from "./HowToPlay";
import { Invite } from "./Invite";
import { Departures, GuestActions, HostActions } from "./LobbyActions";
import { MoveSeat } from "./MoveSeat";
import { Seats } from "./Seats";
import { TableSettings } from "./TableSettings";
import { TakeSeat } from "./TakeSeat";
import { TimerPicker } from "./TimerPicker";
import { inCharge, type Viewer, type Viewers } from "./useViewers";
import "./lobby.css";

interface Props {
  first: Viewer;
  viewers: Viewers;
  game: GameInfo;
  icon: string;
  module: GameModule;
  pieces?: Pieces;
}

export function Lobby({ first, viewers, game, icon, module, pieces }: Props): JSX.Element {
  const action = useAction();
  const choosing = useAction();
  const [startAtOnce] = useState(location.hash === "#start");
  const [chooser, setChooser] = useState<string>();
  const viewer = viewers.all.find(({ token }) => token === chooser) ?? first;
  const { snapshot } = viewer;
  const host = inCharge(viewers.all);
  const start = (): void => host && action.run(() => host.send("start"));
  useAlert(host && snapshot.would_host !== null ? "Are you still there?" : undefined, game.title);
  useEffect(() => {
    if (!startAtOnce || !host) return;
    history.replaceState(history.state, "", location.pathname);
    if (snapshot.status === "lobby") start();
  }, [Boolean(host)]);

  if (snapshot.status !== "lobby" || (startAtOnce && host && !action.error)) {
    return (
      <Page title={game.title} game={game.name}>
        <PleaseWait icon={icon}>Shuffling…</PleaseWait>
      </Page>
    );
  }
  const seated = snapshot.seat !== null;
  const free = snapshot.seats.filter((seat) => seat.free).length;
  const awaited = snapshot.seats.flatMap((seat) => seat.kept_for ?? []);
  const people = snapshot.seats.filter((seat) => seat.person).length;
  const offer = pieces?.choices;
  const named = (id: string): string => offer?.choices.find((each) => each.id === id)?.name ?? id;
  const choose = (choice: unknown, seat?: number): Promise<unknown> =>
    viewer.send("choice", { choice, seat });
  return (
    <Page title={game.title} game={game.name} narrow>
      <div>
        <div class="lobby-title">
          <h1>{game.title}</h1>
          <HowToPlay module={module} catalogue={pieces?.catalogue} />
        </div>
        <TableSettings snapshot={snapshot} game={game} />
      </div>
      <Banners viewer={viewer} viewers={viewers} />
      <Departures snapshot={snapshot} viewers={viewers.all} />
      <Seats
        viewers={viewers.all}
        game={game}
        describeChoice={(choice) => chosenIds(choice).map(named)}
      />
      {awaited.length > 0 && (
        <p role="status">{listed(awaited)} can still join the rematch from the last game.</p>
      )}
      {seated && free > 0 && <Invite table={snapshot.table} />}
      <TakeSeat key={viewers.places.length} snapshot={snapshot} viewers={viewers} />
      <GivenAway module={module} snapshot={snapshot} />
      {host && viewers.places.length > 1 && <TimerPicker host={host} />}
      {offer && viewers.all.length > 1 && (
        <Picker
          legend="Choosing for"
          value={viewer.token}
          choices={viewers.all.map(({ token, snapshot: { seat, seats } }) => ({
            value: token,
            title: seats[seat ?? 0]?.name ?? "",
          }))}
          onPick={setChooser}
        />
      )}
      {seated && offer && (
        <Choices
          key={`choices ${viewer.token}`}
          offer={offer}
          snapshot={snapshot}
          iconOf={(id) => module.choiceIcon?.(id, pieces.catalogue)}
          onChoose={(choice) => choosing.run(() => choose(choice))}
        />
      )}
      {seated && module.LobbyExtra && (
        <module.LobbyExtra key={viewer.token} snapshot={snapshot} choose={choose} />
      )}
      <Refused error={action.error ?? choosing.error} />
      {host ? <HostActions host={host} onStart={start} /> : <GuestActions viewers={viewers.all} />}
      {people > Math.max(1, viewers.places.length) && (
        <section class="panel" aria-label="Chat">
          <Chat viewer={viewer} />
        </section>
      )}
      {seated && <AlertChoices />}
      {viewers.all.map((each) => (
        <MoveSeat key={`move ${each.token}`} viewer={each} viewers={viewers} />
      ))}
      <Fairness snapshot={snapshot} />
    </Page>
  );
}
