import type { JSX } from "preact";
import { MoveButton, Prompt } from "../../table/Prompt";
import { type CardFace, cardOf, type Props, racerAt, type View } from "./types";

export const purchaseOf = (id: string, face: CardFace): string =>
  `${face.kind === "artifact" ? "acquire" : "recruit"} ${id}`;

export const offers = ({ moves }: Props["session"], ...verbs: string[]): boolean =>
  moves.some((move) => verbs.includes(move.split(" ")[0] as string));

/** The prompt: what to do now, or with the card that has been picked up. */
export function Ask({
  view,
  catalogue,
  session,
  picked,
}: Props & { picked?: string }): JSX.Element {
  if (!session.deciding) return <Prompt />;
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
    const face = cardOf(catalogue, picked);
    const purchase = purchaseOf(picked, face);
    const owned = racerAt(view, session.seat ?? 0).artifacts.includes(picked);
    const remark = owned ? "You have one: a second adds nothing." : face.text;
    return (
      <Prompt
        tip={face.kind === "artifact" ? "An artifact stays in play for the whole game." : undefined}
        ask={
          <>
            <b>{face.name}.</b> {remark} {!session.can(purchase) && whyNotBuy(face, view)}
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
    <Prompt ask={`Your turn: ${ask}`} tip={tip ? [tip, ...peek] : peek}>
      <MoveButton move="peek">Peek at your deck</MoveButton>
      <MoveButton move="end" primary={!any("quest", "recruit") && !cycles}>
        End turn
      </MoveButton>
    </Prompt>
  );
}

function whyNotBuy(face: CardFace, view: View): string {
  const gold = view.hand?.filter((card) => card === "gold").length ?? 0;
  if (face.kind === "gold") return "";
  if (face.cost > gold) return `It costs ${face.cost} Gold and you have ${gold}.`;
  if (face.kind === "artifact")
    return view.left.artifacts === 0 ? "No more artifacts this turn." : "";
  return view.left.recruits === 0 ? "No more recruits this turn." : "";
}
