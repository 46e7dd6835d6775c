import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { useStateFor } from "../../table/useStateFor";
import { ChoiceMenu } from "./ChoiceMenu";
import type { Choice } from "./choices";
import { Figures, Intents } from "./Figures";
import { HeroCard, MonsterCard, RoomCard, roomIcon } from "./faces";
import { focusSquare, squareOf } from "./keys";
import { ENTRANCE, SQUARES, shifted } from "./squares";
import { activeHero, heroOf, monsterOf, type Props, roomAt } from "./types";
import { describeSquare } from "./words";

const LANDMARKS: Record<string, string> = { entrance: "Entrance", vault: "Vault" };
const RARE = ["lift", "revive", "search"];

interface BarrowProps extends Props {
  choices: Choice[];
  /** Several choices in one square, to be shown as buttons. */
  asked?: Choice[];
  /** Left out when a tap should show the square's cards. */
  onSquare?: (square: string) => void;
  onChoice: (choice: Choice) => void;
}

/** The map: its squares, then the figures and forecasts that lie over them. */
export function Barrow(props: BarrowProps): JSX.Element {
  const { view, asked = [] } = props;
  const [first] = asked;
  // The grid is one Tab stop, which goes back to the acting hero whenever that one changes or moves.
  const grid = useRef<HTMLDivElement>(null);
  const home = activeHero(view)?.square ?? ENTRANCE;
  const turn = `${view.active} ${home}`;
  const [stop = home, setStop] = useStateFor<string>(turn);
  useLayoutEffect(() => {
    if (document.activeElement?.matches(".okc-square")) focusSquare(grid, home);
  }, [turn]);
  return (
    <section class={`okc-map ${view.crown?.lifted ? "okc-chase" : ""}`} aria-label="The barrow">
      <div
        class="okc-squares"
        ref={grid}
        onFocusIn={({ target }) => setStop(squareOf(target as Element))}
      >
        {SQUARES.map((square) => (
          <Square key={square} {...props} square={square} isStop={square === stop} />
        ))}
      </div>
      <Intents {...props} />
      <Figures {...props} />
      {first && <ChoiceMenu key={first.move} {...props} square={first.square} choices={asked} />}
    </section>
  );
}

function Square(props: BarrowProps & { square: string; isStop: boolean }): JSX.Element {
  const { view, square, onSquare } = props;
  const room = roomAt(props, square);
  const choices = props.choices.filter((choice) => choice.square === square);
  const labels = choices
    .map((choice) => `. ${choice.label}${choice.die ? `, with the ${choice.die}` : ""}`)
    .join("");
  const joins = (right: number, down: number): boolean =>
    Boolean(room && view.rooms[shifted(square, right, down) ?? ""]);
  return (
    <Piece
      label={describeSquare(props, square) + labels}
      class={`okc-square okc-at-${square}`}
      lit={choices.length > 0}
      tabIndex={props.isStop ? 0 : -1}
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
      {choices.length > 0 && <Tag choices={choices} />}
    </Piece>
  );
}

/** What a tap on the square does, and with which die; an arrow if it asks first. */
function Tag({ choices }: { choices: Choice[] }): JSX.Element {
  const [first, second] = choices as [Choice, Choice?];
  // Going there or a skill matters less than what can be done only here.
  const { tag } = choices.find(({ verb }) => RARE.includes(verb)) ?? first;
  return (
    <span
      class={`okc-tag ${second ? "okc-several" : ""}`}
      data-text={tag}
      data-die={second ? undefined : first.die}
    />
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
