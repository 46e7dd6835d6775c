import type { JSX } from "preact";
import { useFetched } from "../api/http";
import { moduleOf } from "../games/modules";
import { Page, Trouble } from "./Page";
import { useGame } from "./useGame";

export function RulesPage({ name }: { name: string }): JSX.Element {
  const { game, error } = useGame(name);
  const { data: catalogue } = useFetched(game ? `games/${name}/catalogue` : null);
  const module = moduleOf(name);
  if (error) return <Trouble message={error} />;
  return (
    <Page title={game && `${game.title}: rules`} game={name} narrow>
      <div>
        <p class="eyebrow">How to play</p>
        <h1>{game?.title}</h1>
        <p class="muted">{game?.credit}</p>
      </div>
      <article class="prose">
        {module && catalogue !== undefined && <module.Rules catalogue={catalogue} />}
      </article>
      <div class="buttons">
        <a class="button primary" href={`/new/${name}`}>
          Set up a table
        </a>
      </div>
    </Page>
  );
}
