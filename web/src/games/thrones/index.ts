import type { GameModule } from "../modules";
import { Board } from "./Board";
import { BringDeck } from "./decks/BringDeck";
import { Builder } from "./decks/Builder";
import { Cover } from "./heraldry";
import { Result } from "./Result";
import { Rules } from "./Rules";
import type { Catalogue, View } from "./types";
import { sayMove } from "./words";

export default {
  icon: "stone-throne",
  Cover,
  Board,
  Result,
  Rules,
  streams: {
    deck: "deck",
    discards: "Cards lost at random, as places in the hand",
    initiative: "Ties for the initiative",
  },
  choiceIcon: (id, catalogue) => catalogue.decks[id]?.icon,
  sayMove,
  LobbyExtra: BringDeck,
  pages: { decks: { title: "Deck builder", Page: Builder } },
} satisfies GameModule<View, Catalogue>;
