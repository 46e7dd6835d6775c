import { useEffect, useState } from "preact/hooks";
import { messageOf, post } from "../api/http";
import type { Schemas } from "../api/types";

/** As much of a review as has arrived. It is whole once `next` is null. */
export type Review = Schemas["ReviewPart"];
export type Mistake = Schemas["Mistake"];

export interface Reviewing {
  review?: Review;
  error?: string;
  retry: () => void;
}

function joined(earlier: Review | undefined, part: Review): Review {
  if (!earlier) return part;
  return {
    ...part,
    chances: [...earlier.chances, ...part.chances],
    moments: [...earlier.moments, ...part.moments],
    mistakes: [...earlier.mistakes, ...part.mistakes].sort((a, b) => b.cost - a.cost),
  };
}

/** The replay, open at a moment of the seat's review. */
export const reviewAddress = (table: string, seat: number, moment: number): string =>
  `/replay/${table}#review-${seat}-${moment}`;

/** What such an address asks for. A bare `#review` leaves the seat and the moment open. */
export function reviewAsked(hash: string): { seat?: number; moment?: number } | undefined {
  const found = /^#review(?:-(\d+)-(\d+))?$/.exec(hash);
  if (!found) return undefined;
  return found[1] ? { seat: Number(found[1]), moment: Number(found[2]) } : {};
}

type BySeat = Record<number, Review>;
const KEPT = "fourcrowns.review";

/** The tab keeps one table's reviews, so the replay does not repeat the end screen's work. */
function keptFor(table?: string): BySeat {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
    return table && kept.table === table ? kept.reviews : {};
  } catch {
    return {};
  }
}

function keep(table: string, reviews: BySeat): void {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ table, reviews }));
  } catch {
    // Storage is blocked or full, so the next page asks again.
  }
}

/** Asks for one part after another. With no record or no seat, it asks for nothing. */
export function useReview(record: unknown, seat: number | null, table?: string): Reviewing {
  const [reviews, setReviews] = useState(() => keptFor(table));
  useEffect(() => {
    if (table && Object.keys(reviews).length) keep(table, reviews);
  }, [reviews]);
  const [error, setError] = useState<string>();
  const [tries, setTries] = useState(0);
  const review = seat === null ? undefined : reviews[seat];
  const start = review ? review.next : 0;
  useEffect(() => {
    setError(undefined);
    if (!record || seat === null || start === null) return;
    let wanted = true;
    post<Review>("reviews", { record, seat, start }).then(
      (part) => wanted && setReviews((all) => ({ ...all, [seat]: joined(review, part) })),
      (failure) => wanted && setError(messageOf(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [!record, seat, start, tries]);
  return { review, error, retry: () => setTries(tries + 1) };
}
