import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { listed } from "../api/words";
import { Picker, Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { useDraft } from "./useDraft";
import { nameOf, type Viewer } from "./useViewers";

const MARKS = [1, 2, 3, 4, 5].map((value) => ({ value, title: String(value) }));
const YES_OR_NO = [
  { value: true, title: "Yes" },
  { value: false, title: "No" },
];

interface Props {
  viewers: Viewer[];
  complaints: string[];
}

/** The playtest form: a slip for each person on this device. */
export function Feedback({ viewers, complaints }: Props): JSX.Element {
  const [sent, setSent] = useDraft<string[]>(viewers[0]?.snapshot.table ?? "", "slips", []);
  const [chosen, setChosen] = useState<string>();
  const waiting = viewers.filter((viewer) => !sent.includes(nameOf(viewer)));
  const writer = waiting.find((viewer) => nameOf(viewer) === chosen) ?? waiting[0];
  const shared = viewers.length > 1;
  return (
    <>
      {sent.length > 0 && (
        <p role="status">
          Thank you{shared && `, ${listed(sent)}`}. Your answers are with this server's host.
        </p>
      )}
      {writer && (
        <details class="panel feedback">
          <summary>Playtest: how was it?</summary>
          {shared && (
            <Picker
              legend="Whose answers are these?"
              value={nameOf(writer)}
              choices={waiting.map(nameOf).map((name) => ({ value: name, title: name }))}
              onPick={setChosen}
            />
          )}
          <Slip
            key={writer.token}
            viewer={writer}
            complaints={complaints}
            onSent={() => setSent([...sent, nameOf(writer)])}
          />
        </details>
      )}
    </>
  );
}

interface SlipProps {
  viewer: Viewer;
  complaints: string[];
  onSent: () => void;
}

function Slip({ viewer, complaints, onSent }: SlipProps): JSX.Element {
  const action = useAction();
  const { table, seat } = viewer.snapshot;
  const [opinion, setOpinion] = useDraft<Partial<Schemas["Opinion"]>>(table, `slip.${seat}`, {});
  const say = (part: typeof opinion): void => setOpinion({ ...opinion, ...part });
  const broken = opinion.broken ?? [];
  const toggle = (word: string): void =>
    say({
      broken: broken.includes(word) ? broken.filter((each) => each !== word) : [...broken, word],
    });
  const send = async (): Promise<void> => {
    if (!opinion.fun) throw new Error("Say how much fun it was, from 1 to 5.");
    await viewer.send("feedback", opinion);
    onSent();
  };
  return (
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
            <input type="checkbox" checked={broken.includes(word)} onChange={() => toggle(word)} />
            <b>{word}</b>
          </label>
        ))}
      </fieldset>
      <label class="field">
        What would you change?
        <textarea
          rows={3}
          maxLength={2000}
          value={opinion.change ?? ""}
          onInput={(event) => say({ change: event.currentTarget.value })}
        />
      </label>
      <Refused error={action.error} />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}
