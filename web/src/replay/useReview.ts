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

/** Asks for one part after another, and keeps each seat's. With no seat, it asks for nothing. */
export function useReview(record: unknown, seat: number | null): Reviewing {
  const [reviews, setReviews] = useState<Record<number, Review>>({});
  const [error, setError] = useState<string>();
  const [tries, setTries] = useState(0);
  const review = seat === null ? undefined : reviews[seat];
  const start = review ? review.next : 0;
  useEffect(() => {
    setError(undefined);
    if (seat === null || start === null) return;
    let wanted = true;
    post<Review>("reviews", { record, seat, start }).then(
      (part) => wanted && setReviews((all) => ({ ...all, [seat]: joined(review, part) })),
      (failure) => wanted && setError(messageOf(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [seat, start, tries]);
  return { review, error, retry: () => setTries(tries + 1) };
}
