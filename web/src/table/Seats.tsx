import type { JSX } from "preact";
import type { SeatInfo } from "../api/types";
import { Icon } from "../pieces/Icon";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { inCharge, type Viewer } from "./useViewers";

interface Props {
  viewers: Viewer[];
  describeChoice?: (choice: unknown) => string[];
}

/** Who sits where, with the host's powers over each seat. */
export function Seats({ viewers, describeChoice }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewers[0] as Viewer;
  const host = inCharge(viewers);
  const inPerson = host?.snapshot.seat === snapshot.host;
  const here = (number: number): boolean => viewers.some((each) => each.snapshot.seat === number);
  const remarks = (seat: SeatInfo, number: number): string =>
    [
      here(number) && (viewers.length > 1 ? "on this device" : "you"),
      number === snapshot.host && "host",
      !seat.name && "a bot, unless someone joins",
      seat.bot && `${seat.bot} bot${seat.person || seat.free ? " for now" : ""}`,
      seat.muted && "muted",
      ...(describeChoice?.(seat.choice) ?? []),
    ]
      .filter(Boolean)
      .join(", ");
  const power = (number: number, name: string, label: string): JSX.Element => (
    <button
      type="button"
      class="button"
      onClick={() => host && action.run(() => host.send("seats", { seat: number, action: name }))}
    >
      {label}
    </button>
  );
  return (
    <>
      <ol class="seats" aria-label="Seats">
        {snapshot.seats.map((seat, number) => (
          <li key={number} class={seat.name ? "taken" : ""}>
            <Icon name={seat.bot ? "robot-golem" : seat.name ? "person" : "wooden-chair"} />
            <span>
              <b>{seat.name ?? "Free seat"}</b> <span class="muted">{remarks(seat, number)}</span>
            </span>
            {host && seat.person && number !== snapshot.host && !snapshot.outcome && (
              <details>
                <summary aria-label={`Manage ${seat.name}`}>Manage</summary>
                <div class="buttons">
                  {seat.muted ? power(number, "unmute", "Unmute") : power(number, "mute", "Mute")}
                  {inPerson && power(number, "make-host", "Make host")}
                  {inPerson && power(number, "free", "Free the seat")}
                </div>
              </details>
            )}
          </li>
        ))}
      </ol>
      <Refused error={action.error} />
    </>
  );
}
