import type { GameModule } from "../../table/gameModule";
import { Board } from "./Board";
import { sayMove } from "./choices";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { recap } from "./recap";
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
  Board,
  Result,
  Rules,
  recap,
  sayMove,
  choiceIcon: (id, catalogue) => catalogue.heroes[id]?.icon ?? undefined,
} satisfies GameModule<View, Catalogue>;
