import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { useGameModule } from "../games/registry";
import { Picker } from "../shell/fields";
import { LoadFailed, Page, Trouble } from "../shell/Page";
import { useGame } from "../shell/useGame";

export function RulesPage({ name }: { name: string }): JSX.Element {
  const { game, error } = useGame(name);
  const [chosen, choose] = useState<string>();
  const preset = chosen ?? game?.presets[0]?.name;
  const { data: catalogue } = useFetched(game ? `games/${name}/catalogue?preset=${preset}` : null);
  const { loaded: module, failed } = useGameModule(name);
  if (error) return <Trouble message={error} />;
  if (failed) return <LoadFailed what="The rules" />;
  return (
    <Page title={game && `${game.title}: rules`} game={name} narrow>
      <div>
        <p class="eyebrow">How to play</p>
        <h1>{game?.title}</h1>
        <p class="muted">{game?.credit}</p>
      </div>
      {game && game.presets.length > 1 && (
        <Picker<string | undefined>
          legend="This page describes"
          value={preset}
          choices={game.presets.map((each) => ({ ...each, value: each.name }))}
          onPick={choose}
        />
      )}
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
