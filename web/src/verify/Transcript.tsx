import type { JSX } from "preact";
import type { GameRecord } from "../api/types";
import { listingOf } from "../games/registry";
import type { Draw } from "./checks";

const words = (id: string): string => id.replaceAll("-", " ");

/** What chance gave, stream by stream. */
export function Transcript({ draws, record }: { draws: Draw[]; record: GameRecord }): JSX.Element {
  const titles = listingOf(record.game)?.streams ?? {};
  const player = (seat: number): string => record.players[seat]?.name ?? `Seat ${seat}`;
  const titleOf = (stream: string): string => {
    const [, kind, seat] = stream.match(/^(.*)-(\d)$/) ?? [];
    return kind ? `${player(Number(seat))}: ${titles[kind] ?? kind}` : (titles[stream] ?? stream);
  };
  return (
    <section class="transcript">
      <h2>What chance gave</h2>
      {[...new Set(draws.map((draw) => draw.stream))].map((stream) => {
        const own = draws.filter((draw) => draw.stream === stream);
        const faces = own.flatMap((draw) => ("face" in draw ? draw.face : []));
        const orders = own.flatMap((draw) => ("order" in draw ? [draw.order] : []));
        return (
          <section key={stream} class="panel">
            <h3>{titleOf(stream)}</h3>
            {stream === "lead" && faces.length === 1 ? (
              <p>{player((faces[0] as number) - 1)} went first.</p>
            ) : (
              faces.length > 0 && <Row items={faces.map(String)} kind="dice" />
            )}
            {orders.map((order, index) => (
              <details key={index} open={index === 0}>
                <summary>Shuffle {index + 1}, from the top</summary>
                <Row items={order.map(words)} kind="cards" />
              </details>
            ))}
          </section>
        );
      })}
    </section>
  );
}

function Row({ items, kind }: { items: string[]; kind: string }): JSX.Element {
  return (
    <ol class={kind}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ol>
  );
}
