import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { HOUSE_ICONS } from "./cards/icons";

export function Cover(): JSX.Element {
  return (
    <div class="fan">
      {(["greyjoy", "lannister", "stark", "targaryen", "baratheon"] as const).map((house) => (
        <span key={house} class={`th-banner th-${house}`}>
          <Icon name={HOUSE_ICONS[house]} />
        </span>
      ))}
    </div>
  );
}
