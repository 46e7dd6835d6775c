import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import { joinTable } from "../api/seating";
import type { GameInfo, Pieces, Snapshot } from "../api/types";
import type { GameModule } from "../games/modules";
import { Icon } from "../pieces/Icon";
import { NameField } from "../shell/fields";
import { Page } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { Choices, chosenIds } from "./Choices";
import { Fairness } from "./Fairness";
import { Invite } from "./Invite";
import "./lobby.css";

interface Props {
  snapshot: Snapshot;
  game: GameInfo;
  module: GameModule;
  pieces?: Pieces;
  token?: string;
  onJoined: () => void;
}

export function Lobby({ snapshot, game, module, pieces, token, onJoined }: Props): JSX.Element {
  const action = useAction();
  const [startAtOnce] = useState(location.hash === "#start");
  const send = (route: string, body: object = {}): void =>
    action.run(() => post(`tables/${snapshot.table}/${route}`, body, token));
  useEffect(() => {
    history.replaceState(null, "", location.pathname);
    if (startAtOnce && snapshot.status === "lobby") send("start");
  }, []);

  if (snapshot.status !== "lobby" || (startAtOnce && !action.error)) {
    return (
      <Page title={game.title} game={game.name}>
        <p class="shuffling" role="status">
          <Icon name={module.icon} /> Shuffling…
        </p>
      </Page>
    );
  }
  const free = snapshot.seats.filter((seat) => !seat.name).length;
  const preset = game.presets.find(({ name }) => name === snapshot.preset);
  const offer = pieces?.choices;
  const named = (id: string): string => offer?.choices.find((each) => each.id === id)?.name ?? id;
  return (
    <Page title={game.title} game={game.name} narrow>
      <div>
        <p class="eyebrow">{preset?.title} rules</p>
        <h1>{game.title}</h1>
        <p class="muted">{preset?.summary}</p>
      </div>
      <ol class="seats" aria-label="Seats">
        {snapshot.seats.map((seat, number) => (
          <li key={number} class={seat.name ? "taken" : ""}>
            <Icon name={seat.name ? "person" : "wooden-chair"} />
            <b>{seat.name ?? "Free seat"}</b>
            <span class="muted">
              {[
                number === snapshot.seat && "you",
                number === snapshot.host && "host",
                !seat.name && "a bot, unless someone joins",
                ...chosenIds(seat.choice).map(named),
              ]
                .filter(Boolean)
                .join(", ")}
            </span>
          </li>
        ))}
      </ol>
      {snapshot.seat === null && free > 0 && (
        <form
          class="invite"
          onSubmit={(event) => {
            event.preventDefault();
            action.run(() => joinTable(snapshot.table).then(onJoined));
          }}
        >
          <NameField />
          <button type="submit" class="button primary">
            Take a seat
          </button>
        </form>
      )}
      {snapshot.seat !== null && free > 0 && <Invite table={snapshot.table} />}
      {snapshot.seat !== null && offer && (
        <Choices
          offer={offer}
          snapshot={snapshot}
          iconOf={(id) => module.choiceIcon?.(id, pieces.catalogue)}
          onChoose={(choice) => send("choice", { choice })}
        />
      )}
      {action.error && (
        <p class="notice" role="alert">
          {action.error}
        </p>
      )}
      {snapshot.seat === snapshot.host ? (
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => send("start")}>
            {free ? `Start with ${free > 1 ? `${free} bots` : "a bot"}` : "Start the game"}
          </button>
        </div>
      ) : (
        <p role="status">Waiting for {snapshot.seats[snapshot.host]?.name} to start.</p>
      )}
      <Fairness snapshot={snapshot} />
    </Page>
  );
}
