import type { JSX } from "preact";
import type { GameInfo, SeatInfo } from "../api/types";
import { AskFirst } from "../pieces/AskFirst";
import { Icon } from "../pieces/Icon";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { inCharge, type Viewer } from "./useViewers";

interface Props {
  viewers: Viewer[];
  game: GameInfo;
  describeChoice?: (choice: unknown) => string[];
}

/** Who sits where, with the host's powers over each seat. */
export function Seats({ viewers, game, describeChoice }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewers[0] as Viewer;
  const host = inCharge(viewers);
  const inPerson = host?.snapshot.seat === snapshot.host;
  const lobby = snapshot.status === "lobby";
  const here = (number: number): Viewer | undefined =>
    viewers.find((each) => each.snapshot.seat === number);
  const remarks = (seat: SeatInfo, number: number): string =>
    [
      here(number) && (viewers.length > 1 ? "on this device" : "you"),
      number === snapshot.host && "host",
      !seat.name && `a bot, unless ${seat.kept_for ?? "someone"} joins`,
      seat.bot && `${seat.bot} bot${seat.person || seat.free ? " for now" : ""}`,
      seat.conceded && (game.cooperative ? "voted to give up" : "conceded"),
      seat.muted && "muted",
      ...(describeChoice?.(seat.choice) ?? []),
    ]
      .filter(Boolean)
      .join(", ");
  const command = (number: number, name: string): void =>
    host && action.run(() => host.send("seats", { seat: number, action: name }));
  const plain = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  const powers = ({ name, muted }: SeatInfo, number: number): JSX.Element => (
    <details>
      <summary aria-label={`Manage ${name}`}>Manage</summary>
      <div class="buttons">
        {plain(muted ? "Unmute" : "Mute", () => command(number, muted ? "unmute" : "mute"))}
        {inPerson && (
          <>
            <AskFirst
              deed="Make host"
              warning={`${name} will run the table, and only ${name} can hand it back.`}
              onSure={() => command(number, "make-host")}
            />
            <AskFirst
              deed="Free the seat"
              warning={
                lobby
                  ? `${name} will lose the seat, and be told that you freed it.`
                  : `${name} will be out of the game. A bot plays on until someone joins, and whoever joins sees the seat's secrets.`
              }
              onSure={() => command(number, "free")}
            />
          </>
        )}
      </div>
    </details>
  );
  const controls = (seat: SeatInfo, number: number): JSX.Element | false => {
    const own = here(number);
    if (number === snapshot.host || snapshot.outcome) return false;
    if (own && lobby && viewers.length > 1) {
      return plain(`${seat.name} leaves`, () => action.run(() => own.send("leave")));
    }
    if (host && seat.kept_for) return plain("Open to anyone", () => command(number, "free"));
    return Boolean(host) && seat.person && powers(seat, number);
  };
  return (
    <>
      <ol class="seats" aria-label="Seats">
        {snapshot.seats.map((seat, number) => (
          <li key={`${number} ${seat.name}`} class={seat.name ? "taken" : ""}>
            <Icon name={seat.bot ? "robot-golem" : seat.name ? "person" : "wooden-chair"} />
            <span>
              <b>{seat.name ?? (seat.kept_for ? `Kept for ${seat.kept_for}` : "Free seat")}</b>{" "}
              <span class="muted">{remarks(seat, number)}</span>
            </span>
            {controls(seat, number)}
          </li>
        ))}
      </ol>
      <Refused error={action.error} />
    </>
  );
}
