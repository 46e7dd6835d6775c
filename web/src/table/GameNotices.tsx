import type { JSX } from "preact";
import type { GameInfo, LogEntry, Snapshot } from "../api/types";
import { capitalised, listed } from "../api/words";
import { AskFirst } from "../pieces/AskFirst";
import { Notice } from "../pieces/Notice";

const MOST_SENTENCES = 3;

interface Props {
  snapshot: Snapshot;
  game: GameInfo;
  /** The log's entries since the player last moved, or dismissed a notice. */
  unread: LogEntry[];
  /** In words, what the table played at the last time-out. */
  safeMove?: string;
  onRead: () => void;
  /** Opens the panel where a seat is taken. */
  onJoin: () => void;
  onGiveUp: () => void;
}

/** What the table and its people have done that the board does not show. */
export function GameNotices({
  snapshot,
  game,
  unread,
  safeMove,
  onRead,
  onJoin,
  onGiveUp,
}: Props): JSX.Element | null {
  const { seat, seats, outcome } = snapshot;
  if (outcome) return null;
  const concerns = ({ kind, seat: whose }: LogEntry): boolean =>
    kind === "notice" ||
    (kind === "timeout" && whose === seat) ||
    (kind === "concede" && !game.cooperative) ||
    (["newcomer", "undo"].includes(kind) && whose !== seat);
  const say = ({ kind, text }: LogEntry): string =>
    kind === "timeout" && safeMove ? `${text.slice(0, -1)}: “${capitalised(safeMove)}”.` : text;
  const sentences = unread.filter(concerns).map(say);
  const news = sentences.filter((text, index) => sentences.lastIndexOf(text) === index);
  const mine = seats[seat ?? -1];
  const free = seats.some((each) => each.free);
  const voters = game.cooperative ? seats.filter((each) => each.conceded) : [];
  const names = listed(voters.map((each) => (each === mine ? "You" : (each.name ?? ""))));
  return (
    <>
      {!mine && (
        <Notice key={`watching ${free}`}>
          You are watching.{free && " A seat is free."}
          {free && (
            <button type="button" class="button" onClick={onJoin}>
              Join
            </button>
          )}
        </Notice>
      )}
      {names && (
        <Notice key={names}>
          {names} voted to give up. The game goes on until all agree.
          {mine && !mine.conceded && (
            <AskFirst
              deed="Give up"
              warning="Once all its people agree, the team has lost."
              onSure={onGiveUp}
            >
              Agree
            </AskFirst>
          )}
        </Notice>
      )}
      {news.length > 0 && !mine?.away && (
        <Notice onDismiss={onRead}>{news.slice(-MOST_SENTENCES).join(" ")}</Notice>
      )}
    </>
  );
}
