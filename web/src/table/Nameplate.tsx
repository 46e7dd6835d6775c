import type { JSX } from "preact";
import { Icon } from "../pieces/Icon";
import { useSession } from "./session";

/** A seat's name. A bot is always marked as one. */
export function Nameplate({ seat }: { seat: number }): JSX.Element {
  const session = useSession();
  const bot = session.seats[seat]?.bot;
  return (
    <span class={`nameplate ${session.waitingFor.includes(seat) ? "acting" : ""}`}>
      <b>{session.name(seat)}</b>
      {bot && (
        <span class="bot-mark" title={`A bot, level ${bot}`}>
          <Icon name="robot-golem" />
          <span class="unseen">a bot, level</span> <span class="stat-label">{bot}</span>
        </span>
      )}
    </span>
  );
}
