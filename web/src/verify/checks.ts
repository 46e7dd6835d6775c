import type { Place, Witness } from "../api/memory";
import type { GameRecord, Shown } from "../api/types";
import { canonical, deriveKey, fingerprint, Stream } from "./generator";

export type Draw = GameRecord["transcript"][number];

export interface Check {
  claim: string;
  /** Undefined where this browser has nothing to check it against. */
  holds: boolean | undefined;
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

export function check(
  record: GameRecord,
  draws: Draw[],
  seen?: Witness,
  places: Place[] = [],
): Check[] {
  const parts = record.contributions;
  const mine = places.filter((place) => place.contribution);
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
    {
      claim: "This browser's own contribution went into the deal.",
      holds: mine.length
        ? mine.every((place) => parts.some(({ value }) => value === place.contribution))
        : undefined,
    },
    {
      claim: `The ${seen?.shown.length || ""} cards and dice that you were shown are the right ones.`,
      holds: seen?.shown.length ? seen.shown.every((shown) => agrees(shown, draws)) : undefined,
    },
  ];
}
