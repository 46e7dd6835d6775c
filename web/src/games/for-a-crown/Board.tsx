import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useGlide } from "../../pieces/glide";
import { useLitInView } from "../../pieces/useLitInView";
import { type Session, SessionContext } from "../../table/session";
import { useStateFor } from "../../table/useStateFor";
import { Chest } from "./Chest";
import { Families } from "./Families";
import { Gallery } from "./Gallery";
import { Phases } from "./Phases";
import { PromptBar } from "./PromptBar";
import { rewind } from "./rewind";
import { SharedDeck } from "./SharedDeck";
import { Square } from "./Square";
import { Stage } from "./Stage";
import { Tally } from "./Tally";
import type { Held, Props, View } from "./types";

/** Shows the table as far as it has been told, and offers no move until the telling is done. */
export function Board({ view: latest, catalogue, session: live }: Props): JSX.Element {
  const { log, seat, told } = live;
  const behind = told < log.length || live.step?.kind === "reveal";
  const view = useMemo(() => rewind(latest, log, told, seat), [latest, log.length, told, seat]);
  const session: Session = {
    ...live,
    ...(behind && { moves: [], can: () => false, waitingFor: [] }),
    caption: live.caption ?? steadyLine(view, live, behind),
  };

  // What is held belongs to one decision, and is dropped when anything happens.
  const [held = {}, hold] = useStateFor<Held>(`${seat} ${log.length} ${latest.question}`);

  const board = useRef<HTMLDivElement>(null);
  useGlide(board, view);
  useLitInView(board, held.portrait);
  const props = { view, catalogue, session, held, hold };
  const Centre = view.scores ? Tally : view.passes ? Square : Stage;
  return (
    <SessionContext.Provider value={session}>
      <div ref={board} class="fc-board" data-question={session.moves.length ? view.question : null}>
        <Families {...props} />
        <Gallery {...props} />
        <Phases {...props} />
        <div class="fc-centre">
          <Centre {...props} />
        </div>
        <SharedDeck {...props} />
        <Chest {...props} />
      </div>
      <PromptBar {...props} behind={behind} />
    </SessionContext.Provider>
  );
}

/** Bots answer at once, so naming each of them would only make the prompt flicker. */
function steadyLine(view: View, live: Session, behind: boolean): string | undefined {
  const onlyBots = live.waitingFor.every((seat) => live.seats[seat]?.bot);
  if (live.deciding || view.scores || !(behind || (onlyBots && !live.outcome))) return undefined;
  return view.passes ? "The families recruit…" : "The shared deck is turned, card by card…";
}
