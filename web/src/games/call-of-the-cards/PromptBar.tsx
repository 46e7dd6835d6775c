import type { JSX } from "preact";
import { sentence } from "../../api/words";
import { HOW_TO_READ } from "../../pieces/Piece";
import { MoveButton, Prompt } from "../../table/Prompt";
import { ChoicePrompt } from "./Choice";
import { type CardFace, type Picking, type Props, priced, racerAt } from "./types";

export const purchaseOf = (id: string, face: CardFace): string =>
  `${face.kind === "artifact" ? "acquire" : "recruit"} ${id}`;

export const offers = ({ moves }: Props["session"], ...verbs: string[]): boolean =>
  moves.some((move) => verbs.includes(move.split(" ")[0] as string));

/** The prompt: what to do now, or with the card that has been picked up. */
export function PromptBar(props: Picking): JSX.Element {
  const { view, catalogue, session, picked } = props;
  if (!session.deciding) return <Prompt />;
  if (view.choice) return <ChoicePrompt {...props} />;
  const any = (...verbs: string[]): boolean => offers(session, ...verbs);
  if (view.turn === 0) {
    return (
      <Prompt
        ask={`Mulligan: you may shuffle back ${view.set_aside.length ? "1 more card" : "up to 2 cards"}.`}
        tip="You go second, so you may swap your worst cards for new ones."
      >
        <MoveButton move={`mulligan ${picked}`} primary>
          Shuffle it back
        </MoveButton>
        <MoveButton move="done" primary={!picked}>
          {view.set_aside.length ? "Keep the rest" : "Keep my hand"}
        </MoveButton>
      </Prompt>
    );
  }
  if (picked) {
    const me = racerAt(view, session.seat ?? 0);
    const face = priced(view, catalogue, picked);
    const purchase = purchaseOf(picked, face);
    const owned = me.artifacts.includes(picked);
    const remark = owned ? "You have one: a second adds nothing." : face.text;
    return (
      <Prompt
        tip={face.kind === "artifact" ? "An artifact stays in play for the whole game." : undefined}
        ask={
          <>
            <b>{face.name}.</b> {remark} {sentence(view.barred[purchase])}
          </>
        }
      >
        <MoveButton move={purchase} primary={!owned}>
          {face.kind === "artifact" ? "Acquire" : "Recruit"} for {face.cost} Gold
        </MoveButton>
        <MoveButton move={`discard ${picked}`}>
          {catalogue.cycle_draws ? "Discard and draw" : "Discard"}
        </MoveButton>
        {!session.can(purchase) && <MoveButton move="end">End turn</MoveButton>}
      </Prompt>
    );
  }
  const cycles = any("discard") && catalogue.cycle_draws;
  const [ask, tip] = any("quest")
    ? [
        "complete a lit quest.",
        `Quests use up no Power. The first to ${catalogue.target_vp} VP wins.`,
      ]
    : any("recruit", "acquire")
      ? [
          "play a lit card from your hand.",
          "Gold pays the cost, top left. The red shield is Power.",
        ]
      : cycles
        ? ["pick a card to discard, or end your turn.", "A discard draws a new card: dig for Gold."]
        : ["end it when you are ready.", undefined];
  const peek = any("peek") ? ["A peek is free, and shows only you your next card."] : [];
  return (
    <Prompt ask={`Your turn: ${ask}`} tip={[...(tip ? [tip] : []), ...peek, HOW_TO_READ]}>
      <MoveButton move="peek">Peek at your deck</MoveButton>
      <MoveButton move="end" primary={!any("quest", "recruit") && !cycles}>
        End turn
      </MoveButton>
    </Prompt>
  );
}
