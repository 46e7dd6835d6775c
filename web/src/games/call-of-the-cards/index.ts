import type { GameModule } from "../modules";
import { Board } from "./Board";
import { Cover } from "./faces";
import { Result } from "./Result";
import { Rules } from "./Rules";
import type { Catalogue, View } from "./types";
import "./board.css";

export default {
  icon: "poker-hand",
  Cover,
  Board,
  Result,
  Rules,
  sayMove: (move, { catalogue: { cards, quests } }) => {
    const [verb = "", id = ""] = move.split(" ");
    const words = {
      quest: "complete",
      mulligan: "shuffle back",
      end: "end your turn",
      done: "keep your hand",
    }[verb];
    return `${words ?? verb} ${(verb === "quest" ? quests : cards)[id]?.name ?? ""}`;
  },
  featuredPreset: "steady",
  streams: {
    lead: "Who starts",
    quests: "The quests",
    deck: "deck",
    thief: "The Thief's picks, as places in a sorted hand",
  },
} satisfies GameModule<View, Catalogue>;
