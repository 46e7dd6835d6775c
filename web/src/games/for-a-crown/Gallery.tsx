import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { aimAt, isAiming } from "./aim";
import { Crest, Token, tint } from "./faces";
import { crestOf, familyAt, type Holding, type View } from "./types";
import { rubies } from "./words";

const seatOn = (view: View, space: number): number =>
  view.families.findIndex((family) => family.space === space);

export function Gallery(props: Holding): JSX.Element {
  const { catalogue, session } = props;
  const worst = Math.max(1, ...catalogue.gallery.map((zone) => zone.scandal));
  let end = 0;
  return (
    <section
      class={`fc-gallery ${session.step?.kind === "scandal" ? "fc-scandal" : ""}`}
      aria-label="The Gallery"
    >
      {catalogue.gallery.map(({ spaces, scandal }, zone, zones) => {
        const start = end;
        end += spaces;
        return (
          <div key={start} class="fc-zone" style={{ "--risk": scandal / worst, flexGrow: spaces }}>
            <div class="fc-wall">
              {Array.from({ length: spaces }, (_, step) => (
                <Space key={step} {...props} space={start + step} scandal={scandal} />
              ))}
            </div>
            <p>
              <span class="fc-influence">{zone === 0 && <span>Least influence</span>}</span>
              <Icon name="lips" /> <span class="stat-label">Scandal:</span>{" "}
              {scandal ? `−${scandal}` : "safe"}
              {scandal > 0 && <Token effect="ruby" catalogue={catalogue} />}
              <span class="fc-influence">
                {zone === zones.length - 1 && <span>Most influence</span>}
              </span>
            </p>
          </div>
        );
      })}
    </section>
  );
}

function Space(props: Holding & { space: number; scandal: number }): JSX.Element {
  const { view, session, held, space, scandal } = props;
  const seat = seatOn(view, space);
  const where = `space ${space + 1}, where a Scandal costs ${rubies(scandal)}`;
  if (seat >= 0) return <Portrait {...props} seat={seat} where={where} />;
  const moving = held.portrait === undefined ? undefined : familyAt(view, held.portrait);
  for (const way of ["left", "right"]) {
    const move = `move ${moving?.family} ${way}`;
    if (session.can(move) && view.prompt?.landings[move] === space) {
      return (
        <span class="fc-space taken">
          <Piece
            label={`Move it ${way}, to ${where}`}
            class={`fc-landing ${way}`}
            lit
            onChoose={() => session.play(move)}
          >
            <Icon name="plain-arrow" />
          </Piece>
        </span>
      );
    }
  }
  return (
    <span class="fc-space">
      <span class="fc-frame">{space + 1}</span>
    </span>
  );
}

function Portrait(props: Holding & { seat: number; where: string }): JSX.Element {
  const { view, session, held, hold, seat, where } = props;
  const { family } = familyAt(view, seat);
  const crest = crestOf(props, seat);
  const movable = session.moves.some((move) => move.startsWith(`move ${family} `));
  const choose = (): void => {
    if (movable) hold(held.portrait === seat ? {} : { portrait: seat });
    else if (isAiming(props)) aimAt(props, seat);
    else session.whyNot(`Portraits move only by a Move effect. This one is on ${where}.`);
  };
  return (
    <span class="fc-space taken" style={tint(crest)}>
      <Piece
        label={`Portrait of the ${crest.name} (${session.name(seat)}), on ${where}`}
        class="fc-portrait"
        lit={movable && held.portrait === undefined}
        selected={movable ? held.portrait === seat : undefined}
        glide={`portrait ${seat}`}
        onChoose={choose}
      >
        <Crest family={crest} />
        <span class="fc-sitter">{session.name(seat).replace(/^Bot /, "")}</span>
      </Piece>
    </span>
  );
}
