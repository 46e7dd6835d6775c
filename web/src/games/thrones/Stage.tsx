import type { JSX } from "preact";
import type { LogEntry } from "../../api/types";
import { Icon } from "../../pieces/Icon";
import { useStateFor } from "../../table/useStateFor";
import { Clash } from "./Clash";
import { TableCard } from "./cards";
import { trayOptions } from "./choosing";
import { ChallengeIcon, Crest } from "./heraldry";
import { Tray } from "./Tray";
import { useTable } from "./table";
import { type ChallengeType, cardOf } from "./types";
import "./stage.css";

/** Log entries that begin a piece of news, besides those that the table dwells on. */
const OPENINGS = ["income", "dominance"];
const NEWS_LINES = 4;
/** More choices than this crowd the table out of a phone. */
const ROOMY = 3;

/** The middle of the table: what is happening, and every choice that has no other place. */
export function Stage(): JSX.Element {
  const { view, choosing } = useTable();
  const { question } = choosing;
  const options = question ? trayOptions(view, question) : [];
  const [aside, setAside] = useStateFor<boolean>(JSON.stringify(question));
  const roomForNews = !options.length || question?.kind === "challenge";
  return (
    <section class="th-stage" aria-label="The middle of the table">
      {view.challenge && <Clash challenge={view.challenge} />}
      {question?.source && <Source card={question.source} />}
      {!view.challenge && !question?.source && roomForNews && <News />}
      {options.length > 0 && (
        <Tray options={aside ? [] : options}>
          {options.length > ROOMY && (
            <button type="button" class="button quiet th-aside" onClick={() => setAside(!aside)}>
              {aside ? "Back to your choices" : "See the table"}
            </button>
          )}
        </Tray>
      )}
    </section>
  );
}

/** The card that the question is about. */
function Source({ card }: { card: string }): JSX.Element {
  const { text } = cardOf(useTable().catalogue, card);
  return (
    <div class="th-source">
      <TableCard card={card} tile />
      <p aria-hidden="true">{text.join(" ")}</p>
    </div>
  );
}

/** The last thing of weight and what came of it, since a phone has no room for the log. */
function News(): JSX.Element {
  const { view, catalogue, session } = useTable();
  const [first, ...rest] = latestNews(session.log.slice(0, session.told));
  const challenge = first?.data.challenge as ChallengeType | undefined;
  return (
    <div class="th-news">
      <p>
        {challenge && <ChallengeIcon type={challenge} />}{" "}
        <b>{first?.text ?? `The first to ${catalogue.victory_power} power takes the throne.`}</b>{" "}
        {rest.map(({ text }) => text).join(" ")}
      </p>
      {view.phase === "challenges" && <Dominance />}
    </div>
  );
}

function latestNews(log: LogEntry[]): LogEntry[] {
  const told = log.filter(({ beats, data }) => beats && !data.heading);
  const start = told.findLastIndex(({ beats, kind }, index) => {
    const laterPlot = kind === "plot" && told[index - 1]?.kind === "plot"; // they come together
    return (beats > 1 && !laterPlot) || OPENINGS.includes(kind);
  });
  return start < 0 ? [] : told.slice(start, start + NEWS_LINES);
}

function Dominance(): JSX.Element {
  const { view, session } = useTable();
  return (
    <span class="th-dominance" title="Standing STR and gold. The highest will gain 1 power.">
      <Icon name="stone-throne" /> Dominance
      {view.players.map(({ house, dominance }, seat) => (
        <span key={seat}>
          <Crest house={house} /> <span class="unseen">{session.name(seat)}</span>
          <b>{dominance}</b>
        </span>
      ))}
    </span>
  );
}
