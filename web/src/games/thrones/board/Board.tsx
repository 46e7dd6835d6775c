import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLitInView } from "../../../pieces/useLitInView";
import { Preview } from "../cards/Preview";
import { useChoosing } from "../choosing";
import { BoardContext, type HoveredCard } from "../context";
import { usePassing } from "../passing";
import { PromptBar } from "../prompts/PromptBar";
import type { Props } from "../types";
import { Centre } from "./Centre";
import { Hand } from "./Hand";
import { Phases } from "./Phases";
import { Rivals } from "./Rivals";
import { Seat } from "./Seat";
import "./board.css";

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const near = session.seat ?? 0;
  const seats = view.players.length;
  const passing = usePassing(view, session);
  const choosing = useChoosing(
    view,
    session,
    session.deciding && !passing.now ? view.prompt : null,
  );
  const [hovered, setHovered] = useState<HoveredCard>();
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => setHovered(undefined), [view]);
  useLitInView(board, choosing.question?.text);
  return (
    <BoardContext.Provider value={{ ...props, choosing, passing, setHovered }}>
      <div
        ref={board}
        class={`th-board ${seats > 2 ? "th-melee" : "th-joust"}`}
        data-question={choosing.question?.kind}
      >
        <Phases />
        <div class="th-table">
          <Rivals seats={Array.from({ length: seats - 1 }, (_, n) => (near + n + 1) % seats)} />
          <Centre />
          <Seat seat={near} near />
        </div>
        <Hand />
        <Preview hovered={hovered} />
      </div>
      <PromptBar />
    </BoardContext.Provider>
  );
}
