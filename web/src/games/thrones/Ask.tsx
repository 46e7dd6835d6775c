import type { JSX } from "preact";
import { Prompt } from "../../table/Prompt";
import { runningStrength } from "./Clash";
import { isPlain, promptButtons } from "./choosing";
import { useTable } from "./table";
import { cardOf, type Option, type Question } from "./types";
import { sayPrice, TIPS } from "./words";

const WINDOWS = ["action", "response", "save", "cancel", "shadows"];

/** The prompt: the question, or what may be done with the card that has been picked up. */
export function Ask(): JSX.Element {
  const { catalogue, choosing } = useTable();
  const { question, held } = choosing;
  if (!question) return <Prompt />;
  if (question.run) return <Declaration question={question} />;
  const plain = promptButtons(question);
  const rest = question.options.filter((option) => !isPlain(option));
  if (held) {
    const options = choosing.optionsAt(held.spot);
    const { name } = cardOf(catalogue, held.card);
    const barred = `${name}: ${question.barred[held.card]}.`;
    return (
      <Prompt ask={options.length ? question.text : barred}>
        <button type="button" class="button" onClick={choosing.putDown}>
          Back
        </button>
        {options.map((option) => (
          <OptionButton key={option.move} option={option} primary />
        ))}
      </Prompt>
    );
  }
  // In a window, the card that can act is easily missed among the others.
  const usable = WINDOWS.includes(question.kind) ? rest : [];
  const names = new Set(usable.map(({ card }) => card && cardOf(catalogue, card).name));
  const offered = plain.length ? usable : rest.filter(({ card }) => card);
  const sole = rest.length === 1 ? offered[0] : undefined;
  const progress = question.most > 1 && ` (${question.picked.length} of ${question.most} chosen)`;
  return (
    <Prompt
      ask={
        <>
          {question.text}
          {progress} {!sole && names.size > 0 && <b>{[...names].slice(0, 3).join(", ")}</b>}
          {names.size > 3 && "…"}
        </>
      }
      tip={rest.length ? TIPS[question.kind] : undefined}
    >
      {sole && <OptionButton option={sole} />}
      {plain.map((option) => (
        <OptionButton key={option.move} option={option} primary={question.options.length === 1} />
      ))}
    </Prompt>
  );
}

function OptionButton({ option, primary }: { option: Option; primary?: boolean }): JSX.Element {
  const { session, choosing } = useTable();
  const { move, label } = option;
  return (
    <button
      type="button"
      class={`button th-option ${primary ? "primary" : ""}`}
      data-card={option.card}
      disabled={!session.can(move)}
      onClick={() => choosing.play(move)}
    >
      {move.startsWith("plot ") ? `Choose ${label}` : label + sayPrice(option)}
    </button>
  );
}

function Declaration({ question }: { question: Question }): JSX.Element {
  const { view, session, choosing } = useTable();
  const { picks } = choosing;
  const [attack, defence] = runningStrength(view, choosing);
  const label =
    question.kind === "attackers"
      ? `Attack with ${attack} STR`
      : picks.length
        ? `Defend with ${defence} STR`
        : "No defenders";
  const limited = question.most < question.picked.length + question.options.length - 1;
  return (
    <Prompt
      ask={`${question.text}${limited ? ` At most ${question.most}.` : ""}`}
      tip={TIPS[question.kind]}
    >
      <button
        type="button"
        class={`button th-option ${picks.length ? "primary" : ""}`}
        disabled={picks.length < question.least || !session.moves.length}
        onClick={choosing.declare}
      >
        {picks.length < question.least ? "Pick a lit character" : label}
      </button>
    </Prompt>
  );
}
