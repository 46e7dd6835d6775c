import type { GameModule } from "../../table/gameModule";
import { Board } from "./board/Board";
import { LogLines } from "./board/LogLines";
import { Result } from "./board/Result";
import { Rules } from "./board/Rules";
import { LobbyDeck } from "./decks/LobbyDeck";
import type { Catalogue, View } from "./types";
import { sayMove } from "./words";

export default {
  Board,
  Result,
  Rules,
  LogLines,
  choiceIcon: (id, catalogue) => catalogue.decks[id]?.icon,
  sayMove,
  givesAway:
    "Only players who can act are asked. So a pause, or being told to pass a shared device, " +
    "shows that someone has a card to play. To hide that, each player can tick " +
    "“Ask me in every window” before the start, and then pass when they have nothing.",
  LobbyExtra: LobbyDeck,
} satisfies GameModule<View, Catalogue>;
