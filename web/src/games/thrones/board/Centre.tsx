import type { JSX } from "preact";
import { useStateFor } from "../../../table/useStateFor";
import { TableCard } from "../cards/TableCard";
import { trayOptions } from "../choosing";
import { useBoard } from "../context";
import { ChoiceTray } from "../prompts/ChoiceTray";
import { cardOf } from "../types";
import { CurrentChallenge } from "./CurrentChallenge";
import { News } from "./News";
import "./centre.css";

/** More choices than this crowd the table out of a phone. */
const ROOMY = 3;

/** The middle of the table: what is happening, and every choice that has no other place. */
export function Centre(): JSX.Element {
  const { view, choosing } = useBoard();
  const { question } = choosing;
  const options = question ? trayOptions(view, question) : [];
  const [aside, setAside] = useStateFor<boolean>(JSON.stringify(question));
  const fewChoices = !options.length || (question?.kind === "challenge" && view.players.length < 3);
  return (
    <section class="th-centre" aria-label="The middle of the table">
      <News room={!view.challenge && !question?.source && fewChoices} />
      {view.challenge && <CurrentChallenge challenge={view.challenge} />}
      {question?.source && <Source card={question.source} />}
      {options.length > 0 && (
        <ChoiceTray options={aside ? [] : options}>
          {options.length > ROOMY && (
            <button type="button" class="button quiet th-aside" onClick={() => setAside(!aside)}>
              {aside ? "Back to your choices" : "See the table"}
            </button>
          )}
        </ChoiceTray>
      )}
    </section>
  );
}

/** The card that the question is about. */
function Source({ card }: { card: string }): JSX.Element {
  const { text } = cardOf(useBoard().catalogue, card);
  return (
    <div class="th-source">
      <TableCard card={card} tile />
      <p aria-hidden="true">{text.join(" ")}</p>
    </div>
  );
}
