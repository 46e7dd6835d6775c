import type { JSX } from "preact";
import { sentence } from "../../api/words";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { CloseUp, CourtCard, LevelBack } from "./faces";
import { type Column, cardOf, type Holding, type Offer, recruitMove } from "./types";

/** A card keeps this key as it glides from the Square to the shared deck. */
export const glideKey = (level: number, row: number | undefined, left: number): string =>
  `offer ${level} ${row ?? "top"} ${left}`;

export function Square(props: Holding): JSX.Element {
  const rows = Math.max(3, ...props.view.square.map((column) => column.spaces.length));
  return (
    <section class="fc-square" aria-label="The Royal Square" style={{ "--rows": rows }}>
      {props.view.square.map((column) => (
        <div key={column.level} class={`fc-column ${column.price === null ? "closed" : ""}`}>
          <Price {...column} />
          {column.level > 1 && (
            <Lot {...props} column={column} card={null} copies={column.deck_size} />
          )}
          {column.spaces.map((space, row) => (
            <Lot key={row} {...props} column={column} row={row} {...space} />
          ))}
        </div>
      ))}
    </section>
  );
}

function Price({ level, price }: Column): JSX.Element {
  return (
    <p key={price} class="fc-price">
      <span class="unseen">Level {level}: </span>
      {price === null && (
        <>
          <Icon name="padlock" /> Closed
        </>
      )}
      {price === 0 && "Free"}
      {Boolean(price) && (
        <>
          Cost <b>{price}</b>
        </>
      )}
    </p>
  );
}

interface LotProps extends Holding {
  column: Column;
  card: string | null;
  row?: number;
  copies: number;
}

function Lot(props: LotProps): JSX.Element {
  const { view, catalogue, session, held, hold, column, card, row, copies } = props;
  if (!copies) return <span class="fc-gap" />;
  const { level, price } = column;
  const offer: Offer = { card, level, row };
  const face = card ? cardOf(catalogue, card) : undefined;
  const lit = session.can(recruitMove(offer));
  const mine = held.offer?.level === level && held.offer.row === row;
  const first = card ? column.spaces.findIndex((space) => space.card === card) : undefined;
  const paying = view.picked?.level === level && view.picked.card === card && row === first;
  const choose = (): void => {
    if (lit) hold(mine ? {} : { offer });
    else session.whyNot(sentence(view.prompt?.barred[recruitMove(offer)]));
  };
  const name = face ? `${face.name}, level ${level}` : `Top card of level ${level}, face down`;
  return (
    <Piece
      label={`${name}, ${price === null ? "closed" : `costs ${price}`}. ${face?.text ?? ""}`.trim()}
      count={copies}
      lit={lit && !held.offer}
      selected={mine || paying}
      glide={glideKey(level, row, copies)}
      onChoose={session.moves.length && view.passes ? choose : undefined}
      closeUp={face ? <CloseUp face={face} catalogue={catalogue} /> : <LevelBack level={level} />}
    >
      {face ? <CourtCard face={face} catalogue={catalogue} /> : <LevelBack level={level} />}
    </Piece>
  );
}
