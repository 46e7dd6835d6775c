import type { GameModule } from "../modules";
import { Board } from "./Board";
import { sayMove } from "./choices";
import { Cover } from "./faces";
import { Result } from "./Result";
import { Rules } from "./Rules";
import type { Catalogue, View } from "./types";
import "./board.css";
import "./faces.css";
import "./map.css";
import "./figures.css";
import "./plaque.css";
import "./party.css";
import "./threats.css";
import "./clock.css";
import "./tray.css";

export default {
  icon: "crowned-skull",
  Cover,
  Board,
  Result,
  Rules,
  sayMove,
  streams: {
    lead: "The lead seat",
    rooms: "The room tiles, before the Crown Vault was slid in",
    vault: "The Crown Vault's place among the last 12 tiles",
    monsters: "The monster deck",
    items: "The item deck",
    dice: "The heroes' dice",
    saves: "The save dice, against traps",
  },
  choiceIcon: (id, catalogue) => catalogue.heroes[id]?.icon ?? undefined,
} satisfies GameModule<View, Catalogue>;
