import type { JSX } from "preact";
import { Crest } from "./faces";
import type { Props } from "./types";

export function Result({ view, catalogue, session }: Props): JSX.Element {
  const ranked = [...view.players.entries()].sort(([, a], [, b]) => b.power - a.power);
  return (
    <table class="th-result">
      <thead>
        <tr>
          <th>Player</th>
          <th>Deck</th>
          <th>Power</th>
          <th>On cards</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(([seat, player]) => (
          <tr key={seat}>
            <th>
              <Crest house={player.house} /> {session.name(seat)}
            </th>
            <td>{catalogue.seats[seat]?.name}</td>
            <td class="th-total">{player.power}</td>
            <td>{player.power - player.house_power}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
