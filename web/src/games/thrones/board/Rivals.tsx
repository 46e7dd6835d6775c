import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../../pieces/Icon";
import { Nameplate } from "../../../table/Nameplate";
import { useStateFor } from "../../../table/useStateFor";
import { Crest } from "../cards/icons";
import { useBoard } from "../context";
import { playerAt, titleOf } from "../types";
import { holdings, Seat } from "./Seat";
import "./rivals.css";

/** The other seats, side by side. A narrow board shows one at a time, following the action. */
export function Rivals({ seats }: { seats: number[] }): JSX.Element {
  const { view, catalogue, choosing } = useBoard();
  const hasChoice = (seat: number): boolean =>
    holdings(view, seat).some(({ ref }) => choosing.optionsAt(ref).length > 0);
  const last = useRef<number | null>(undefined); // stays up after a challenge, to show its result
  const { challenge, active } = view;
  const involved = [challenge?.attacker, challenge?.defender, active, last.current, seats[0]];
  const busy = seats.find(hasChoice) ?? involved.find((seat) => seats.includes(seat ?? -1));
  const [shown = busy, show] = useStateFor<number>(`${busy} ${choosing.question?.kind}`);
  last.current = busy;
  return (
    <div class="th-rivals">
      {seats.length > 1 && (
        <div class="th-tabs">
          {seats.map((seat) => {
            const { house, power, title } = playerAt(view, seat);
            return (
              <button
                key={seat}
                type="button"
                class={`th-${house} ${hasChoice(seat) ? "th-beckons" : ""}`}
                aria-pressed={seat === shown}
                onClick={() => show(seat)}
              >
                <Crest house={house} />
                <span>
                  <Nameplate seat={seat} />
                  <span>
                    <Icon name="crown" /> {power}
                    <span class="unseen">power{hasChoice(seat) && ", has cards to choose"}</span>{" "}
                    {title && <Icon name={titleOf(catalogue, title).icon} />}
                  </span>
                </span>
              </button>
            );
          })}
        </div>
      )}
      {seats.map((seat) => (
        <Seat key={seat} seat={seat} tucked={seat !== shown} />
      ))}
    </div>
  );
}
