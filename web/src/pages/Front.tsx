import type { JSX } from "preact";
import { useFetched } from "../api/http";
import { openTable } from "../api/seating";
import type { GameInfo } from "../api/types";
import { listingOf } from "../games/registry";
import { Refused } from "../shell/fields";
import { Page, Trouble } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { seatRange } from "../shell/useGame";
import { Lessons } from "./Lessons";
import { MyTables } from "./MyTables";
import "./front.css";

export function Front(): JSX.Element {
  const { data: games, error } = useFetched<GameInfo[]>("games");
  if (error) return <Trouble message={error} />;
  return (
    <Page>
      <div class="welcome">
        <h1>Pull up a chair</h1>
        <p class="lede">
          Play friends or bots, with the rules kept for you and no account. Afterwards, check every
          shuffle and every roll.
        </p>
      </div>
      {games && <MyTables games={games} />}
      <div class="shelf">
        {games?.map((game) => (
          <Box key={game.name} game={game} />
        ))}
      </div>
    </Page>
  );
}

function Box({ game }: { game: GameInfo }): JSX.Element | null {
  const action = useAction();
  const listing = listingOf(game.name);
  if (!listing) return null;
  const featured = game.presets.find((preset) => preset.name === listing.featuredPreset);
  const play = (preset?: string): void =>
    action.run(() => openTable({ game: game.name, preset, timer_seconds: null }, true));
  return (
    <section class="box" data-game={game.name} aria-label={game.title}>
      <div class="box-cover" aria-hidden="true">
        <listing.Cover />
      </div>
      <div class="box-side">
        <p class="eyebrow">
          {seatRange(game)}
          {game.cooperative && " · one team"}
        </p>
        <h2>{game.title}</h2>
        <p>{game.summary}</p>
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => play()}>
            Play now
          </button>
          <Lessons game={game} />
          <a class="button" href={`/new/${game.name}`}>
            Set up a table
          </a>
          <a class="button quiet" href={`/rules/${game.name}`}>
            Rules
          </a>
          {Object.entries(listing.pages ?? {}).map(([key, { title }]) => (
            <a key={key} class="button quiet" href={`/games/${game.name}/${key}`}>
              {title}
            </a>
          ))}
        </div>
        {featured && (
          <button type="button" class="box-featured" onClick={() => play(featured.name)}>
            <b>Play {featured.title}.</b> {featured.summary}
          </button>
        )}
        <Refused error={action.error} />
      </div>
    </section>
  );
}
