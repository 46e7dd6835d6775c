import type { JSX } from "preact";
import { MoveButton, Prompt } from "../../table/Prompt";
import type { Props } from "./types";

export function Board({ view }: Props): JSX.Element {
  return (
    <>
      <div class="buttons">
        {view.prompt?.options.map(({ move, label }) => (
          <MoveButton key={move} move={move}>
            {label}
          </MoveButton>
        ))}
      </div>
      <Prompt ask={view.prompt?.text} />
    </>
  );
}
