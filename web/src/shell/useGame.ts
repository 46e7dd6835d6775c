import { useFetched } from "../api/http";
import type { GameInfo } from "../api/types";

export function useGame(name: string | undefined): { game?: GameInfo; error?: string } {
  const { data, error } = useFetched<GameInfo[]>("games");
  const game = data?.find((each) => each.name === name);
  return { game, error: error ?? (data && name && !game ? "There is no such game." : undefined) };
}

export function seatRange({ seat_counts: counts }: GameInfo): string {
  return `${counts.length > 1 ? `${counts[0]} to ` : ""}${counts.at(-1)} players`;
}
