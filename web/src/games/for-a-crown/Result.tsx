import type { JSX } from "preact";
import { listed } from "../../api/words";
import { leaders, Tally } from "./Tally";
import { familyAt, type Props } from "./types";
import { rubies } from "./words";

export function Result(props: Props): JSX.Element {
  const { view, session } = props;
  if (!view.scores) return <p>The game ended before the chests were opened.</p>;
  return (
    <>
      <TieBreak {...props} />
      <Tally {...props} session={{ ...session, told: session.log.length, step: undefined }} />
    </>
  );
}

function TieBreak({ view, session }: Props): JSX.Element | null {
  const tied = leaders(view);
  if (tied.length < 2) return null;
  const names = tied
    .map(session.name)
    .map((name, place) => (place && name === "You" ? "you" : name));
  const [best, ...others] = tied.map((seat) => `${(familyAt(view, seat).space ?? 0) + 1}`);
  return (
    <p>
      {listed(names)} {tied.length > 2 ? "all" : "both"} scored{" "}
      {rubies(view.scores?.[tied[0] ?? 0]?.total ?? 0)}. A tie goes to the Portrait further right in
      the Gallery: <b>space {best}</b> beats {listed(others)}.
    </p>
  );
}
