import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { leaveFor } from "../api/memory";
import type { GameRecord } from "../api/types";
import { Picker, Refused } from "../shell/fields";
import { ReviewPanel } from "./ReviewPanel";
import { reviewAddress, useReview } from "./useReview";
import { nameOf, type Viewer } from "./useViewers";

const LINGER_MS = 1000;

/** The end screen's review, for each person on this device. Its moments open in the replay. */
export function EndReview({ viewers }: { viewers: Viewer[] }): JSX.Element | null {
  const [chosen, setChosen] = useState(0);
  const viewer = viewers[chosen];
  const { table = "", seat = null } = viewer?.snapshot ?? {};
  // Someone who goes straight on to another game costs the server no review.
  const [lingers, setLingers] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLingers(true), LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  const record = useFetched<GameRecord>(lingers && seat !== null ? `tables/${table}/record` : null);
  const reviewing = useReview(record.data, seat, table);
  if (!viewer || seat === null) return null;
  const shared = viewers.length > 1;
  return (
    <section class="panel" aria-label="Review">
      {shared && (
        <Picker
          legend="Whose review?"
          value={chosen}
          choices={viewers.map((each, value) => ({ value, title: nameOf(each) }))}
          onPick={setChosen}
        />
      )}
      {record.error ? (
        <Refused error={record.error} />
      ) : (
        <ReviewPanel
          {...reviewing}
          whose={shared ? `${nameOf(viewer)}'s` : "Your"}
          onMoment={(moment) => leaveFor(reviewAddress(table, seat, moment))}
        />
      )}
    </section>
  );
}
