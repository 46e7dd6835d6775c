import type { JSX } from "preact";
import { Icon } from "../../../pieces/Icon";
import { useBoard } from "../context";
import { titleOf } from "../types";

/** A title's power, and whom it would support and oppose at this table. */
export function TitleCard({ id }: { id: string }): JSX.Element {
  const { view, catalogue, session } = useBoard();
  const { name, icon, text, supports, opposes } = titleOf(catalogue, id);
  const held = (title: string): string => {
    const seat = view.players.findIndex((player) => player.title === title);
    return titleOf(catalogue, title).name + (seat < 0 ? "" : ` (${session.name(seat)})`);
  };
  return (
    <span class="th-title">
      <b>
        <Icon name={icon} /> {name}
      </b>
      <span>{text}</span>
      {supports && <small>Supports {held(supports)}.</small>}
      {opposes.length > 0 && <small>Opposes {opposes.map(held).join(" and ")}.</small>}
    </span>
  );
}
