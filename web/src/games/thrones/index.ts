import type { GameListing } from "../../table/gameModule";
import { Cover } from "./Cover";
import "./theme.css";

export default {
  icon: "stone-throne",
  Cover,
  streams: {
    deck: "deck",
    discards: "Cards lost at random, as places in the hand",
    initiative: "Ties for the initiative",
  },
  load: () => import("./module"),
  pages: { decks: { title: "Deck builder", load: () => import("./decks/DeckBuilder") } },
} satisfies GameListing;
