import type { JSX } from "preact";
import { MoveButton, Prompt } from "../../table/Prompt";
import type { Choice, Held } from "./choices";
import { activeHero, counted, heroOf, itemOf, type Props } from "./types";

interface AskProps extends Props {
  held?: Held;
  choices: Choice[];
}

/** The prompt: what to do now, or with what has been picked up. */
export function Ask(props: AskProps): JSX.Element {
  const { view, session, held, choices } = props;
  if (!session.deciding || !activeHero(view)) return <Prompt />;
  const [ask, tip] = words(props);
  const [only] = held?.kind !== "die" && choices.length === 1 ? choices : [];
  const kept = view.dice.filter((die) => !die.spent).length;
  return (
    <Prompt ask={ask} tip={tip}>
      {only ? (
        <MoveButton move={only.move} primary>
          {only.label}
        </MoveButton>
      ) : (
        <>
          <MoveButton move="take" primary={view.phase !== "throw"}>
            Take the crown
          </MoveButton>
          <MoveButton move="throw" primary>
            Throw
          </MoveButton>
          <MoveButton move="end">
            End turn{!session.can("take") && `, keep ${counted(kept, "guard")}`}
          </MoveButton>
        </>
      )}
    </Prompt>
  );
}

function words({ view, catalogue, held, choices }: AskProps): [ask: string, tip?: string] {
  const { name } = heroOf(catalogue, view.active as string);
  if (view.phase === "give-up")
    return ["The crown is heavy: tap a die to give up.", "Its carrier has only 3 dice a turn."];
  if (held?.kind === "item") {
    const item = itemOf(catalogue, held.id);
    return [`${item.name}: ${item.text}${choices.length ? "" : " It would do nothing now."}`];
  }
  if (held?.kind === "crown") {
    if (!choices.length) return ["The crown can pass only to a standing hero in your room."];
    return [
      "Pass the crown: tap your room.",
      "It costs no die, so pass before you spend your last.",
    ];
  }
  if (held) {
    if (!choices.length) return [`The ${held.face} can do nothing here, but it can be a guard.`];
    return [
      `Spend the ${held.face}: tap a lit square.`,
      "Fight, search and lift in your own room.",
    ];
  }
  if (view.phase === "throw")
    return [`Your ${name}: throw the dice.`, "Find the crown and carry it back to the Entrance."];
  if (view.crown?.carrier === view.active) {
    const needs = view.leaving_needs > 1 ? ` Moving needs ${view.leaving_needs}+.` : "";
    return [`Run for the Entrance: tap a die.${needs}`, "Tap the crown to pass it on."];
  }
  return [`Your ${name}: tap a die to spend.`, "Each die that you keep blocks 1 damage."];
}
