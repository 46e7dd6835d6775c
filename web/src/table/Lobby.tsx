import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { invitedTo } from "../api/memory";
import type { GameInfo, Pieces } from "../api/types";
import { listed } from "../api/words";
import type { GameModule } from "../games/modules";
import { Icon } from "../pieces/Icon";
import { Picker, Refused } from "../shell/fields";
import { Page } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Choices, chosenIds } from "./Choices";
import { Fairness } from "./Fairness";
import { Invite } from "./Invite";
import { Seats } from "./Seats";
import { MoveSeat, TakeSeat } from "./TakeSeat";
import { Terms } from "./Terms";
import { TimerPicker } from "./TimerPicker";
import { inCharge, type Viewer, type Viewers } from "./useViewers";
import "./lobby.css";

interface Props {
  first: Viewer;
  viewers: Viewers;
  game: GameInfo;
  module: GameModule;
  pieces?: Pieces;
}

export function Lobby({ first, viewers, game, module, pieces }: Props): JSX.Element {
  const action = useAction();
  const choosing = useAction();
  const [startAtOnce] = useState(location.hash === "#start");
  const [chooser, setChooser] = useState<string>();
  const viewer = viewers.all.find(({ token }) => token === chooser) ?? first;
  const { snapshot } = viewer;
  const host = inCharge(viewers.all);
  const start = (): void => host && action.run(() => host.send("start"));
  const depart = (who: Viewer, route: string): void =>
    action.run(() => who.send(route).then(() => location.assign("/")));
  useEffect(() => {
    if (!startAtOnce || !host) return;
    history.replaceState(null, "", location.pathname);
    if (snapshot.status === "lobby") start();
  }, [Boolean(host)]);

  if (snapshot.status !== "lobby" || (startAtOnce && host && !action.error)) {
    return (
      <Page title={game.title} game={game.name}>
        <p class="lobby-shuffling" role="status">
          <Icon name={module.icon} /> Shuffling…
        </p>
      </Page>
    );
  }
  const seated = snapshot.seat !== null;
  const free = snapshot.seats.filter((seat) => seat.free).length;
  const here = snapshot.seats.map((seat) => seat.name);
  const awaited = invitedTo(snapshot.table).filter((name) => !here.includes(name));
  const offer = pieces?.choices;
  const named = (id: string): string => offer?.choices.find((each) => each.id === id)?.name ?? id;
  const choose = (choice: unknown): Promise<unknown> => viewer.send("choice", { choice });
  return (
    <Page title={game.title} game={game.name} narrow>
      <div>
        <h1>{game.title}</h1>
        <Terms snapshot={snapshot} game={game} />
      </div>
      <Banners viewer={viewer} viewers={viewers} />
      <Seats viewers={viewers.all} describeChoice={(choice) => chosenIds(choice).map(named)} />
      {free > 0 && awaited.length > 0 && (
        <p role="status">{listed(awaited)} can still join the rematch from the last game.</p>
      )}
      {seated && free > 0 && <Invite table={snapshot.table} />}
      <TakeSeat key={viewers.places.length} snapshot={snapshot} viewers={viewers} />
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
          key={viewer.token}
          offer={offer}
          snapshot={snapshot}
          iconOf={(id) => module.choiceIcon?.(id, pieces.catalogue)}
          onChoose={(choice) => choosing.run(() => choose(choice))}
        />
      )}
      {seated && module.LobbyExtra && <module.LobbyExtra snapshot={snapshot} choose={choose} />}
      <Refused error={action.error ?? choosing.error} />
      {host ? (
        <div class="buttons lobby-start">
          <button type="button" class="button primary" onClick={start}>
            {free ? `Start with ${free > 1 ? `${free} bots` : "a bot"}` : "Start the game"}
          </button>
          <button type="button" class="button quiet" onClick={() => depart(host, "close")}>
            Cancel
          </button>
        </div>
      ) : (
        <div class="buttons">
          <p role="status">Waiting for {snapshot.seats[snapshot.host]?.name} to start.</p>
          {seated && (
            <button type="button" class="button quiet" onClick={() => depart(viewer, "leave")}>
              Leave
            </button>
          )}
        </div>
      )}
      {snapshot.seats.length - free > Math.max(1, viewers.places.length) && (
        <section class="panel" aria-label="Chat">
          <Chat viewer={viewer} />
        </section>
      )}
      <MoveSeat viewer={viewer} viewers={viewers} />
      <Fairness snapshot={snapshot} />
    </Page>
  );
}
