import type { GameModule } from "../../table/gameModule";
import { Board } from "./Board";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { recap } from "./recap";
import type { Catalogue, View } from "./types";
import "./board.css";

export default {
  Board,
  Result,
  Rules,
  recap,
  sayMove: (move, { catalogue: { cards, quests } }) => {
    const [verb = "", id = ""] = move.split(" ");
    const words = {
      quest: "complete",
      mulligan: "shuffle back",
      choose: "pick",
      end: "end your turn",
      done: "keep your hand",
    }[verb];
    return `${words ?? verb} ${(verb === "quest" ? quests : cards)[id]?.name ?? ""}`;
  },
} satisfies GameModule<View, Catalogue>;
