import type { JSX } from "preact";
import { Crest } from "../cards/icons";
import type { Props } from "../types";
import "./result.css";

export function Result({ view, catalogue, session }: Props): JSX.Element {
  const ranked = [...view.players.entries()].sort(([, a], [, b]) => b.power - a.power);
  return (
    <table>
      <thead>
        <tr>
          <th>Player</th>
          <th>Power</th>
          <th>On cards</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(([seat, player]) => (
          <tr key={seat}>
            <th>
              <span class="th-player">
                <Crest house={player.house} />
                <span>
                  {session.name(seat)} <small>{catalogue.seats[seat]?.name}</small>
                </span>
              </span>
            </th>
            <td class="th-total">{player.power}</td>
            <td>{player.power - player.house_power}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
