import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Picker, Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import type { Viewer } from "./useViewers";

const MARKS = [1, 2, 3, 4, 5].map((value) => ({ value, title: String(value) }));
const YES_OR_NO = [
  { value: true, title: "Yes" },
  { value: false, title: "No" },
];

/** The playtest form. */
export function Feedback({
  viewer,
  complaints,
}: {
  viewer: Viewer;
  complaints: string[];
}): JSX.Element {
  const action = useAction();
  const [opinion, setOpinion] = useState<Partial<Schemas["Opinion"]>>({});
  const [sent, setSent] = useState(false);
  const say = (part: typeof opinion): void => setOpinion({ ...opinion, ...part });
  const broken = opinion.broken ?? [];
  const toggle = (word: string): void =>
    say({
      broken: broken.includes(word) ? broken.filter((each) => each !== word) : [...broken, word],
    });
  const send = async (): Promise<void> => {
    if (!opinion.fun) throw new Error("Say how much fun it was, from 1 to 5.");
    await viewer.send("feedback", opinion);
    setSent(true);
  };
  if (sent) return <p role="status">Thank you. Your answers are with this server's host.</p>;
  return (
    <details class="panel feedback">
      <summary>Playtest: how was it?</summary>
      <form
        class="stack-form"
        onSubmit={(event) => {
          event.preventDefault();
          action.run(send);
        }}
      >
        <Picker
          legend="How much fun, from 1 to 5?"
          value={opinion.fun}
          choices={MARKS}
          onPick={(fun) => say({ fun })}
        />
        <Picker
          legend="Was it balanced?"
          value={opinion.balanced}
          choices={YES_OR_NO}
          onPick={(balanced) => say({ balanced })}
        />
        <Picker
          legend="Would you play again?"
          value={opinion.would_replay}
          choices={YES_OR_NO}
          onPick={(again) => say({ would_replay: again })}
        />
        <fieldset class="picker">
          <legend>What felt broken?</legend>
          {complaints.map((word) => (
            <label key={word}>
              <input
                type="checkbox"
                checked={broken.includes(word)}
                onChange={() => toggle(word)}
              />
              <b>{word}</b>
            </label>
          ))}
        </fieldset>
        <label class="field">
          What would you change?
          <textarea
            rows={3}
            maxLength={2000}
            onInput={(event) => say({ change: event.currentTarget.value })}
          />
        </label>
        <Refused error={action.error} />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </details>
  );
}
