import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useGlide } from "../../pieces/glide";
import { type Session, SessionContext } from "../../table/session";
import { Ask } from "./Ask";
import { Families, OwnChest } from "./Families";
import { Gallery } from "./Gallery";
import { rewind } from "./rewind";
import { SharedDeck } from "./SharedDeck";
import { Square } from "./Square";
import { Stage } from "./Stage";
import { Tally } from "./Tally";
import type { Held, Props } from "./types";

/** Shows the table as far as it has been told, and offers no move until the telling is done. */
export function Board({ view: latest, catalogue, session: live }: Props): JSX.Element {
  const { log, seat, told } = live;
  const behind = told < log.length || live.step?.kind === "reveal";
  const view = useMemo(() => rewind(latest, log, told, seat), [latest, log.length, told, seat]);
  const session: Session = behind
    ? { ...live, deciding: false, moves: [], can: () => false, waitingFor: [], hint: undefined }
    : live;

  // What is held belongs to one decision, and is dropped when anything happens.
  const decision = `${seat} ${log.length} ${latest.question}`;
  const [holding, setHolding] = useState<{ decision?: string; held: Held }>({ held: {} });
  const held = holding.decision === decision ? holding.held : {};
  const hold = (next: Held): void => setHolding({ decision, held: next });

  const board = useRef<HTMLDivElement>(null);
  useGlide(board, view);
  const props = { view, catalogue, session, held, hold };
  const Centre = view.scores ? Tally : view.passes ? Square : Stage;
  const skip = (): void => live.play(); // playing ends the telling, even with no move to send
  return (
    <SessionContext.Provider value={session}>
      <div ref={board} class="fc-board" data-question={session.moves.length ? view.question : null}>
        <Families {...props} />
        <Gallery {...props} />
        <Crier {...props} />
        <div class="fc-centre">
          <Centre {...props} />
        </div>
        <SharedDeck {...props} />
        <OwnChest {...props} />
      </div>
      <Ask {...props} onSkip={behind && live.deciding ? skip : undefined} />
    </SessionContext.Provider>
  );
}

/** The round, and what has just happened in the Square. The stage tells its own story. */
function Crier({ view, catalogue, session }: Props): JSX.Element {
  const left = view.deck.length;
  const recruiting = view.round === 1 && catalogue.opening_passes > 1;
  const pass = catalogue.opening_passes - view.passes + 1;
  let news = left ? `${left} ${left === 1 ? "card" : "cards"} to go` : "The last card";
  if (view.passes) news = recruiting ? `Recruit ${pass} of ${catalogue.opening_passes}` : "Recruit";
  if (view.scores) news = "Final scoring";
  if ((view.passes || view.scores) && session.step?.data.heading === undefined) {
    news = session.step?.text ?? news;
  }
  return (
    <p class="fc-crier">
      <b>
        Round {view.round} of {catalogue.rounds}
      </b>
      <span key={news}>{news}</span>
    </p>
  );
}
