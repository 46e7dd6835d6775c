import { useEffect, useState } from "preact/hooks";
import { messageOf, post } from "../api/http";
import type { GameRecord, Schemas } from "../api/types";

/** Both are missing until the server has answered. */
export interface Replayed {
  answer?: Schemas["RecordCheck"];
  error?: string;
}

/** Only the server knows the rules, so it is the one to play the record's moves again. */
export function useReplayed(record: GameRecord): [Replayed, retry: () => void] {
  const [tries, setTries] = useState(0);
  const [replayed, setReplayed] = useState<Replayed>({});
  useEffect(() => {
    setReplayed({});
    post<Schemas["RecordCheck"]>("records/verify", { record }).then(
      (answer) => setReplayed({ answer }),
      (error) => setReplayed({ error: messageOf(error) }),
    );
  }, [tries]);
  return [replayed, () => setTries(tries + 1)];
}
