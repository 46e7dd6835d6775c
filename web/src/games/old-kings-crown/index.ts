import type { GameListing } from "../../table/gameModule";
import { Cover } from "./Cover";
import "./theme.css";

export default {
  icon: "crowned-skull",
  Cover,
  streams: {
    lead: "The lead seat",
    rooms: "The room tiles, before the Crown Vault was slid in",
    vault: "The Crown Vault's place among the last 12 tiles",
    monsters: "The monster deck",
    items: "The item deck",
    dice: "The heroes' dice",
    saves: "The save dice, against traps",
  },
  load: () => import("./module"),
} satisfies GameListing;
