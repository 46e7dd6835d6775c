import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { DieFace } from "./DieFace";

export function Cover(): JSX.Element {
  return (
    <div class="okc-cover">
      <DieFace face={5} />
      <span class="okc-tile okc-entrance">
        <Icon name="visored-helm" />
      </span>
      <span class="okc-tile okc-vault">
        <Icon name="crown" />
      </span>
      <span class="okc-tile okc-lair">
        <Icon name="crowned-skull" />
      </span>
      <DieFace face={6} />
    </div>
  );
}
