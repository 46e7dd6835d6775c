import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import { Fairness } from "./Fairness";
import { Invite } from "./Invite";

interface Props {
  snapshot: Snapshot;
  game: GameInfo;
  onConcede: () => void;
}

function consequence(snapshot: Snapshot, game: GameInfo): string {
  if (game.cooperative) return "The team gives up once all its people agree.";
  return snapshot.seats.length > 2 ? "A bot will take your seat." : "You will lose the game.";
}

export function Menu({ snapshot, game, onConcede }: Props): JSX.Element {
  const [sure, setSure] = useState(false);
  const mine = snapshot.seats[snapshot.seat ?? -1];
  const preset = game.presets.find(({ name }) => name === snapshot.preset);
  return (
    <div class="menu">
      <p>
        <b>{preset?.title} rules.</b> {preset?.summary}
      </p>
      <p class="muted">To read a card large, hold it, right-click it, or press I.</p>
      <Invite table={snapshot.table} />
      <Fairness snapshot={snapshot} />
      {mine && !mine.conceded && !snapshot.outcome && (
        <div class="buttons">
          {sure && <p>{consequence(snapshot, game)}</p>}
          <button type="button" class="button" onClick={() => setSure(!sure)}>
            {sure ? "Play on" : "Concede"}
          </button>
          {sure && (
            <button type="button" class="button danger" onClick={onConcede}>
              Yes, concede
            </button>
          )}
        </div>
      )}
    </div>
  );
}
