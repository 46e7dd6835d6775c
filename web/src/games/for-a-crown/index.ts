import type { GameListing } from "../../table/gameModule";
import { Cover } from "./Cover";
import "./theme.css";

export default {
  icon: "crown",
  Cover,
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
  load: () => import("./module"),
} satisfies GameListing;
