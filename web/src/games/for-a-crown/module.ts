import type { GameModule } from "../../table/gameModule";
import { Board } from "./Board";
import { logStart, recap } from "./memory";
import { Result } from "./Result";
import { Rules } from "./Rules";
import type { Catalogue, View } from "./types";
import { sayMove } from "./words";
import "./faces.css";
import "./board.css";
import "./families.css";
import "./gallery.css";
import "./square.css";
import "./stage.css";
import "./tally.css";
import "./deck.css";
import "./chest.css";

export default {
  Board,
  Result,
  Rules,
  sayMove,
  recap,
  logStart,
  choiceIcon: (id, catalogue) => catalogue.families[id]?.icon ?? undefined,
} satisfies GameModule<View, Catalogue>;
