import { type Loaded, useLoaded } from "../shell/useLoaded";
import type { GameListing, GameModule } from "../table/gameModule";

const listings = import.meta.glob<GameListing>("./*/index.ts", { eager: true, import: "default" });

export const listingOf = (game: string): GameListing | undefined => listings[`./${game}/index.ts`];

/** A game's board and all that goes with it, fetched once the game is known. */
export function useGameModule(game: string | undefined): Loaded<GameModule> {
  return useLoaded(listingOf(game ?? "")?.load) as Loaded<GameModule>;
}
