import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { choicesOf, type Held } from "./choices";
import { DieFace } from "./DieFace";
import { ItemCard, itemIcon } from "./faces";
import { activeHero, itemOf, type Props } from "./types";

interface TrayProps extends Props {
  held?: Held;
  onDie: (place: number) => void;
  onHold: (held: Held) => void;
}

/** What the acting hero can pick up: dice, items and the crown. */
export function Tray(props: TrayProps): JSX.Element {
  const { view, catalogue, session, held, onDie, onHold } = props;
  const me = activeHero(view);
  const carries = Boolean(me) && view.crown?.carrier === me?.id;
  const usable = (thing: Held): boolean => !view.aiming && choicesOf(props, thing).length > 0;
  const tumbles = session.step?.kind === "throw" ? "okc-tumbling" : "";
  return (
    <section class="okc-tray" aria-label="Dice and items">
      {Array.from({ length: view.dice_to_throw }, (_, place) => (
        <Piece
          key={`blank ${place}`}
          label={`Die ${place + 1}, not thrown`}
          class="okc-die okc-blank"
          lit={session.can("throw")}
          onChoose={() => onDie(place)}
        >
          <Icon name="rolling-dices" />
        </Piece>
      ))}
      {view.dice.map(({ face, spent }, place) => (
        <Piece
          key={place}
          label={`Die ${place + 1} shows ${face}${spent ? ", spent" : ""}`}
          class={`okc-die ${spent ? "okc-spent" : tumbles}`}
          lit={
            !spent &&
            !held &&
            (session.can(`give-up ${face}`) ||
              (view.phase === "spend" && usable({ kind: "die", place, face })))
          }
          selected={held?.kind === "die" && held.place === place}
          onChoose={() => onDie(place)}
        >
          <DieFace face={face} />
        </Piece>
      ))}
      {carries && (
        <Piece
          label="The crown, to pass on"
          class="okc-item okc-crown"
          lit={!held && usable({ kind: "crown" })}
          selected={held?.kind === "crown"}
          onChoose={() => onHold({ kind: "crown" })}
        >
          <Icon name="crown" />
        </Piece>
      )}
      {[...new Set(me?.items)].map((id) => {
        const face = itemOf(catalogue, id);
        return (
          <Piece
            key={`item ${id}`}
            label={`${face.name}. ${face.text}`}
            class="okc-item"
            count={me?.items.filter((item) => item === id).length}
            lit={!held && usable({ kind: "item", id })}
            selected={held?.kind === "item" && held.id === id}
            onChoose={session.deciding ? () => onHold({ kind: "item", id }) : undefined}
            closeUp={<ItemCard face={face} />}
          >
            <Icon name={itemIcon(face)} />
          </Piece>
        );
      })}
    </section>
  );
}
