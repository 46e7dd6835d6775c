import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../pieces/Icon";
import { runsOf } from "../../../table/Log";
import { ChallengeIcon, Crest } from "../cards/icons";
import { useBoard } from "../context";
import type { ChallengeType } from "../types";
import { latestPlay, type Story, unreadStories, withSidesListed } from "./stories";
import "./news.css";

/**
 * What has befallen the player, in full, until they move or say that they have read it.
 * With none of that, and `room` to spare, it shows the latest play.
 */
export function News({ room }: { room: boolean }): JSX.Element | null {
  const { view, catalogue, session } = useBoard();
  const { log, seat, movedAt = log.length } = session;
  const [read, setRead] = useState(0);
  // A lesson's steps give their own account.
  const unread = seat === null || session.lesson ? [] : unreadStories(log, movedAt, seat);
  const dismiss = (): void => {
    setRead(log.length);
    session.catchUp?.();
  };
  if (unread.length) {
    return (
      <div class="th-account" data-unread>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section aria-label="Since your last move" tabIndex={0}>
          {unread.map((story) => (
            <Telling key={log.indexOf(story[0])} story={story} />
          ))}
        </section>
        <button type="button" class="button" onClick={dismiss}>
          Got it
        </button>
      </div>
    );
  }
  if (!room) return null;
  const latest = latestPlay(log.slice(0, session.told));
  return (
    <div class="th-news">
      {latest ? (
        <Telling story={log.length === read ? [latest[0]] : latest} />
      ) : (
        <b>The first to {catalogue.victory_power} power takes the throne.</b>
      )}
      {view.phase === "challenges" && <Dominance />}
    </div>
  );
}

function Telling({ story }: { story: Story }): JSX.Element {
  const challenge = story[0].data.challenge as ChallengeType | undefined;
  return (
    <p class="th-telling">
      {challenge && <ChallengeIcon type={challenge} />}
      {runsOf(withSidesListed(story)).map(({ entry: { kind, text }, times }, step) => {
        const words = times > 1 ? ` ${text} ×${times}` : ` ${text}`;
        return !step || kind === "result" ? <b key={step}>{words}</b> : words;
      })}
    </p>
  );
}

function Dominance(): JSX.Element {
  const { view, session } = useBoard();
  return (
    <span class="th-dominance" title="Standing STR and gold. The highest will gain 1 power.">
      <Icon name="stone-throne" /> Dominance
      {view.players.map(({ house, dominance }, seat) => (
        <span key={seat}>
          <Crest house={house} /> <span class="unseen">{session.name(seat)}</span>
          <b>{dominance}</b>
        </span>
      ))}
    </span>
  );
}
