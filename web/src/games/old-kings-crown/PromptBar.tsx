import type { JSX } from "preact";
import { counted } from "../../api/words";
import { MoveButton, Prompt } from "../../table/Prompt";
import type { Choice, Held } from "./choices";
import { tipsFor } from "./tips";
import { activeHero, heroOf, itemOf, laterEffectOf, type Props } from "./types";

interface PromptBarProps extends Props {
  held?: Held;
  choices: Choice[];
}

/** The prompt: what to do now, or with what has been picked up. */
export function PromptBar(props: PromptBarProps): JSX.Element {
  const { view, session, held, choices } = props;
  if (!session.deciding || !activeHero(view)) return <Prompt />;
  const [only] = held && held.kind !== "die" && choices.length === 1 ? choices : [];
  return (
    <Prompt ask={question(props)} tip={tipsFor(props, held, choices)}>
      {only ? (
        <MoveButton move={only.move} primary>
          {only.tag === "Use" ? "Use it" : only.label}
        </MoveButton>
      ) : (
        <>
          <MoveButton move="take" primary>
            Take the crown
          </MoveButton>
          <MoveButton move="throw" primary={!session.can("take")}>
            Throw
          </MoveButton>
          <MoveButton move="end" primary={!held && !choices.length && !session.can("take")}>
            End turn{!session.can("take") && `, keep ${counted(view.guards_to_keep, "guard")}`}
          </MoveButton>
        </>
      )}
    </Prompt>
  );
}

function question({ view, catalogue, session, held, choices }: PromptBarProps): string {
  const you = `Your ${heroOf(catalogue, view.active as string).name}`;
  const later = laterEffectOf(view, catalogue);
  if (later) return `${later.source}: ${later.text} Tap a lit square.`;
  if (view.phase === "give-up") return "The crown is heavy: tap a die to give up.";
  if (held?.kind === "item") {
    const { name, text } = itemOf(catalogue, held.id);
    return `${name}: ${text}${choices.length ? "" : " No use now."}`;
  }
  if (held?.kind === "crown")
    return choices.length
      ? "Pass the crown: tap a lit hero."
      : "No standing hero is here to take it.";
  if (held)
    return choices.length
      ? `Spend the ${held.face}: tap a lit square.`
      : `The ${held.face} is no use here, but it can guard you.`;
  if (view.phase === "throw") return `${you}: throw the dice.`;
  if (session.can("end") && !choices.length) return `${you}: these dice can only guard you.`;
  if (view.crown?.carrier !== view.active) return `${you}: tap a lit square, or a die.`;
  const needs = view.leaving_needs > 1 ? ` Moving needs ${view.leaving_needs}+.` : "";
  return `Run for the Entrance!${needs}`;
}
