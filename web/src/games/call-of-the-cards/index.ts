import type { GameListing } from "../../table/gameModule";
import { Cover } from "./Cover";
import "./theme.css";

export default {
  icon: "poker-hand",
  Cover,
  featuredPreset: "steady",
  streams: {
    lead: "Who starts",
    quests: "The quests",
    deck: "deck",
    thief: "The Thief's picks, as places in a sorted hand",
  },
  load: () => import("./module"),
} satisfies GameListing;
