import { fingerprint } from "../api/fingerprint";
import type { Place } from "../api/places";
import type { GameRecord, Shown } from "../api/types";
import type { Witness } from "../api/witness";
import { canonical, deriveKey, Stream } from "./generator";

export type Draw = GameRecord["transcript"][number];

export interface Check {
  claim: string;
  /** Undefined where this browser has nothing to check it against. */
  holds: boolean | undefined;
  /** Stands in for "Not seen here". */
  mark?: string;
}

function setupHash(record: GameRecord): string {
  const { game, rules_version, seats, preset, options, pack, setup } = record;
  return fingerprint(canonical({ game, rules_version, seats, preset, options, pack, setup }));
}

/** Every shuffle and die, worked out afresh. Only what was asked for comes from the record. */
export function recompute(record: GameRecord): Draw[] {
  const revealed = record.contributions.flatMap((part) => part.value ?? []);
  const key = deriveKey(record.seed, setupHash(record), revealed);
  const streams = new Map<string, Stream>();
  return record.transcript.map((draw) => {
    const stream = streams.get(draw.stream) ?? new Stream(key, draw.stream);
    streams.set(draw.stream, stream);
    if ("order" in draw) return { ...draw, order: stream.shuffle(draw.order) };
    if (!(draw.sides >= 1 && draw.sides <= 2 ** 32)) throw new Error("a die has no sides");
    return { ...draw, face: stream.below(draw.sides) + 1 };
  });
}

function agrees(shown: Shown, draws: Draw[]): boolean {
  const draw = draws.filter((each) => each.stream === shown.stream)[shown.draw];
  if (!draw) return false;
  const value = "order" in draw ? draw.order.at(-1 - (shown.beneath ?? 0)) : String(draw.face);
  return value === shown.value;
}

/** Only a contribution that the server acknowledged can have been dropped dishonestly. */
function ownContribution({ contributions }: GameRecord, places: Place[]): Check {
  const mine = places.filter((place) => place.contribution);
  const missing = mine.filter((place) =>
    contributions.every(({ value }) => value !== place.contribution),
  );
  if (missing.length && !missing.some((place) => place.revealed)) {
    return {
      claim:
        "You were away at the deal, or your connection was too slow, so it went ahead without this browser's contribution.",
      holds: undefined,
      mark: "Away",
    };
  }
  return {
    claim: "This browser's own contribution went into the deal.",
    holds: mine.length ? !missing.length : undefined,
  };
}

/** The record may hold more: moves from other devices, time-outs, and moves that were taken back. */
function hasOwnMoves(record: GameRecord, { moves = [] }: Witness): boolean {
  const next = new Map<number, number>();
  return moves.every(([seat, , move]) => {
    const from = next.get(seat) ?? 0;
    const found = record.moves.findIndex(
      (each, index) => index >= from && each.seat === seat && each.move === move,
    );
    next.set(seat, found + 1);
    return found >= 0;
  });
}

export function check(
  record: GameRecord,
  draws: Draw[],
  seen?: Witness,
  places: Place[] = [],
): Check[] {
  const parts = record.contributions;
  const hashes = parts.map(({ seat, hash }) => ({ seat, hash }));
  return [
    {
      claim: "The seed matches the record's fingerprint.",
      holds: fingerprint(record.seed) === record.fingerprint,
    },
    {
      claim: "The setup and every contribution match their hashes.",
      holds:
        setupHash(record) === record.setup_hash &&
        parts.every((part) => part.value === null || fingerprint(part.value) === part.hash),
    },
    {
      claim: `All ${draws.length} shuffles and dice come out the same when worked out here.`,
      holds: canonical(draws) === canonical(record.transcript),
    },
    {
      claim: "The fingerprint is the one this browser was shown first.",
      holds: seen && fingerprint(record.seed) === seen.fingerprint,
    },
    {
      claim: "The setup and the players' hashes are those frozen at the start.",
      holds: seen?.setupHash
        ? seen.setupHash === setupHash(record) && canonical(seen.commitments) === canonical(hashes)
        : undefined,
    },
    ownContribution(record, places),
    {
      claim: `The ${seen?.shown.length || ""} cards and dice that you were shown are the right ones.`,
      holds: seen?.shown.length ? seen.shown.every((shown) => agrees(shown, draws)) : undefined,
    },
    {
      claim: "Your own moves and the result are those that this browser saw.",
      holds:
        seen?.outcome || seen?.moves
          ? hasOwnMoves(record, seen) &&
            (!seen.outcome || canonical(seen.outcome) === canonical(record.outcome))
          : undefined,
    },
  ];
}
