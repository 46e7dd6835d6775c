import type { JSX } from "preact";
import { counted } from "../../../api/words";
import { Dialog } from "../../../pieces/Dialog";
import { Prompt } from "../../../table/Prompt";
import { SessionContext } from "../../../table/session";
import { CloseUp } from "../cards/CloseUp";
import { fitThePrompt, type Held, isPlain, promptButtons } from "../choosing";
import { useBoard } from "../context";
import { WINDOWS } from "../passing";
import { cardOf, type Option, type Question } from "../types";
import { sayOption } from "../words";
import { KEEP_PASSING, TIPS } from "./tips";
import "./prompt-bar.css";

/** The prompt: the question, or what may be done with the card that has been picked up. */
export function PromptBar(): JSX.Element {
  const { question, held } = useBoard().choosing;
  if (!question) return <Waiting />;
  if (question.run) return <Declaration question={question} />;
  return held ? <Holding question={question} held={held} /> : <Asking question={question} />;
}

function Waiting(): JSX.Element {
  const { session, passing } = useBoard();
  const caption = passing.now ? "Passing for you…" : session.caption;
  return (
    <SessionContext.Provider value={{ ...session, caption }}>
      <Prompt>
        <StopPassing />
      </Prompt>
    </SessionContext.Provider>
  );
}

function StopPassing(): JSX.Element | null {
  const { stop } = useBoard().passing;
  if (!stop) return null;
  return (
    <button type="button" class="button quiet" onClick={stop}>
      Stop passing
    </button>
  );
}

function Asking({ question }: { question: Question }): JSX.Element {
  const { catalogue, session, passing } = useBoard();
  const { kind, text, options, picked, most } = question;
  const plain = promptButtons(question);
  const cards = options.filter(({ card }) => card);
  // In a window, the card that can act is easily missed among the others.
  const usable = WINDOWS.includes(kind) ? cards : [];
  const names = [...new Set(usable.map(({ card }) => cardOf(catalogue, card ?? "").name))];
  const single = options.filter((option) => !isPlain(option)).length === 1 && !passing.start;
  const tips = passing.start ? [TIPS[kind], KEEP_PASSING] : TIPS[kind];
  const [sole] = single ? (plain.length ? usable : cards) : [];
  return (
    <Prompt
      ask={
        <>
          {text}
          {most > 1 && ` (${picked.length} of ${most} chosen)`}{" "}
          {!sole && names.length > 0 && (
            <>
              You have <b>{names.slice(0, 3).join(", ")}</b>
              {names.length > 3 ? "…" : "."}
            </>
          )}
        </>
      }
      tip={options.length > 1 || cards.length ? tips : undefined}
    >
      {sole && <OptionButton option={sole} />}
      {["marshal", "challenge"].includes(kind) && <StopPassing />}
      {passing.start && (
        <button
          type="button"
          class="button"
          disabled={!session.can("pass")}
          onClick={passing.start}
        >
          Keep passing
        </button>
      )}
      {plain.map((option) => (
        <OptionButton key={option.move} option={option} primary={options.length === 1} />
      ))}
    </Prompt>
  );
}

function Holding({ question, held }: { question: Question; held: Held }): JSX.Element {
  const { view, catalogue, choosing } = useBoard();
  const options = choosing.optionsAt(held.spot);
  const { name } = cardOf(catalogue, held.card);
  const buttons = options.map((each) => <OptionButton key={each.move} option={each} primary />);
  const fits = fitThePrompt(options);
  return (
    <>
      <Prompt ask={options.length ? question.text : `${name}: ${question.barred[held.card]}.`}>
        <button type="button" class="button" onClick={choosing.putDown}>
          Back
        </button>
        {fits && buttons}
      </Prompt>
      {!fits && (
        <Dialog label={name} class="close-up th-uses" onClose={choosing.putDown}>
          <CloseUp card={held.card} piece={view.pieces.find(({ ref }) => ref === held.spot)} />
          {buttons}
        </Dialog>
      )}
    </>
  );
}

function OptionButton({ option, primary }: { option: Option; primary?: boolean }): JSX.Element {
  const { session, choosing } = useBoard();
  const stressed = session.lesson ? session.can(option.move) : primary;
  return (
    <button
      type="button"
      class={`button th-option ${stressed ? "primary" : ""}`}
      data-card={option.card}
      disabled={!session.can(option.move)}
      onClick={() => choosing.play(option.move)}
    >
      {sayOption(option)}
    </button>
  );
}

function Declaration({ question }: { question: Question }): JSX.Element {
  const { session, choosing } = useBoard();
  const { picks, pickAll, forecast } = choosing;
  // Defenders who are chosen before the attackers have no forecast.
  const force = (side: "attack" | "defence"): string =>
    forecast === null ? counted(picks.length, "character") : `${forecast?.[side] ?? "…"} STR`;
  const defending = picks.length ? `Defend with ${force("defence")}` : "No defenders";
  const attacking = `Attack with ${force("attack")}`;
  const label = question.kind === "attackers" ? attacking : defending;
  const limited = question.most < question.picked.length + question.options.length - 1;
  const wanting =
    session.lesson !== undefined &&
    question.options.some(
      ({ move, piece }) => piece && session.can(move) && !picks.includes(piece),
    );
  const anyone = picks.length > 0 || question.options.some(({ piece }) => piece);
  return (
    <Prompt
      ask={`${question.text}${limited ? ` At most ${question.most}.` : ""}`}
      tip={anyone ? TIPS[question.kind] : undefined}
    >
      {pickAll && (
        <button type="button" class="button" onClick={pickAll}>
          All
        </button>
      )}
      <button
        type="button"
        class={`button th-option ${picks.length || !anyone ? "primary" : ""}`}
        disabled={picks.length < question.least || !session.moves.length || wanting}
        onClick={choosing.declare}
      >
        {picks.length < question.least ? "Pick a lit character" : label}
      </button>
    </Prompt>
  );
}
