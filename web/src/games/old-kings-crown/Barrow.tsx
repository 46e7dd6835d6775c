import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import type { Choice } from "./choices";
import { Figures, Intents } from "./Figures";
import { HeroCard, MonsterCard, RoomCard, roomIcon } from "./faces";
import { placeOf, SQUARES, shifted } from "./squares";
import { activeHero, heroOf, monsterOf, type Props, roomAt } from "./types";
import { describeSquare } from "./words";

const LANDMARKS: Record<string, string> = { entrance: "Entrance", vault: "Vault" };

interface BarrowProps extends Props {
  choices: Choice[];
  /** The square whose several choices are showing. */
  asked?: string;
  /** Left out when a tap should show the square's cards. */
  onSquare?: (square: string) => void;
  onChoice: (choice: Choice) => void;
}

/** The map: its squares, then the figures and forecasts that lie over them. */
export function Barrow(props: BarrowProps): JSX.Element {
  const { choices, asked } = props;
  const offered = choices.filter((choice) => choice.square === asked);
  return (
    <section class="okc-map" aria-label="The barrow">
      <div class="okc-squares">
        {SQUARES.map((square) => (
          <Square key={square} {...props} square={square} />
        ))}
      </div>
      <Intents {...props} />
      <Figures {...props} />
      {asked && offered.length > 0 && (
        <Menu key={asked} square={asked} choices={offered} onChoice={props.onChoice} />
      )}
    </section>
  );
}

function Square(props: BarrowProps & { square: string }): JSX.Element {
  const { view, square, onSquare } = props;
  const room = roomAt(props, square);
  const choices = props.choices.filter((choice) => choice.square === square);
  const labels = choices.map((choice) => `. ${choice.label}`).join("");
  const joins = (right: number, down: number): boolean =>
    Boolean(room && view.rooms[shifted(square, right, down) ?? ""]);
  return (
    <Piece
      label={describeSquare(props, square) + labels}
      class={`okc-square okc-at-${square}`}
      lit={choices.length > 0}
      onChoose={onSquare && (() => onSquare(square))}
      closeUp={room && <Contents {...props} />}
    >
      {room && (
        <span
          class={`okc-tile okc-${room.kind} ${activeHero(view)?.square === square ? "okc-torchlit" : ""}`}
        >
          <Icon name={roomIcon(room)} />
        </span>
      )}
      {joins(1, 0) && <span class="okc-door okc-east" />}
      {joins(0, 1) && <span class="okc-door okc-south" />}
      <span class="okc-coordinate" data-text={`${square} ${LANDMARKS[room?.kind ?? ""] ?? ""}`} />
      {choices[0] && (
        <span
          class="okc-tag"
          data-text={choices.length > 1 ? `${choices.length} choices` : choices[0].tag}
        />
      )}
    </Piece>
  );
}

function Contents(props: Props & { square: string }): JSX.Element {
  const { view, catalogue, square } = props;
  const room = roomAt(props, square);
  const here = (figure: { square: string }): boolean => figure.square === square;
  return (
    <div class="spread okc-spread">
      {view.monsters.filter(here).map(({ id }) => (
        <MonsterCard key={id} face={monsterOf(catalogue, id)} />
      ))}
      {view.heroes.filter(here).map(({ id }) => (
        <HeroCard key={`hero ${id}`} face={heroOf(catalogue, id)} />
      ))}
      {room && <RoomCard face={room} />}
    </div>
  );
}

interface MenuProps {
  square: string;
  choices: Choice[];
  onChoice: (choice: Choice) => void;
}

/** Opens on the side of the square that has more room. */
function Menu({ square, choices, onChoice }: MenuProps): JSX.Element {
  const menu = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => menu.current?.querySelector("button")?.focus(), []);
  const [x, y] = placeOf(square);
  return (
    <fieldset
      ref={menu}
      class={`okc-menu ${y < 2 ? "okc-below" : "okc-above"}`}
      style={{ "--x": x, "--y": y }}
      aria-label={`Choices in ${square}`}
    >
      {choices.map((choice) => (
        <button key={choice.move} type="button" class="button" onClick={() => onChoice(choice)}>
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}
