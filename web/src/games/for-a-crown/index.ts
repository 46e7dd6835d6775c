import type { GameModule } from "../modules";
import { Board } from "./Board";
import { Cover } from "./faces";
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
  icon: "crown",
  Cover,
  Board,
  Result,
  Rules,
  sayMove,
  streams: {
    gallery: "The Gallery, from the most influential",
    events: "The new Events",
    level2: "Level 2",
    level3: "Level 3",
    level4: "Level 4",
    level5: "Level 5",
    "shared-deck": "The shared deck",
    "magic-die": "The magic die",
  },
  // Counting the chests is meant to be a feat of memory.
  logStart: (log) =>
    Math.max(
      0,
      log.findLastIndex((entry) => entry.kind === "round" && entry.data.round !== 1),
    ),
  choiceIcon: (id, catalogue) => catalogue.families[id]?.icon ?? undefined,
} satisfies GameModule<View, Catalogue>;
