import type { JSX } from "preact";
import { type Props, questOf } from "./types";

export function Result({ view, catalogue, session }: Props): JSX.Element {
  return (
    <table class="cc-result">
      <thead>
        <tr>
          <th>Player</th>
          <th>VP</th>
          <th>Power</th>
          <th>Quests</th>
        </tr>
      </thead>
      <tbody>
        {view.players.map((racer, seat) => (
          <tr key={seat}>
            <th>{session.name(seat)}</th>
            <td>{racer.vp}</td>
            <td>{racer.power}</td>
            <td>{racer.quests.map((id) => questOf(catalogue, id).name).join(", ") || "none"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
