import type { JSX } from "preact";
import { counted } from "../../api/words";
import { Icon } from "../../pieces/Icon";
import type { Props } from "./types";

/** The candle, and the stack of tiles. */
export function Clock({ view, catalogue }: Props): JSX.Element {
  const { dread, next_burn: burn, tiles_left: tiles, tiles_above_vault: above } = view;
  const last = catalogue.last_notch;
  const coming = catalogue.wanderer_notches.slice(view.wanderers);
  const notches = Array.from({ length: last }, (_, place) => last - place);
  const wax = (notch: number): string =>
    notch <= dread ? "okc-burnt" : notch <= dread + burn ? "okc-melting" : "";
  const vault = view.crown
    ? "Vault found"
    : above
      ? `No Vault in next ${above}`
      : "Vault may be next";
  return (
    <section class="okc-clock" aria-label={`Round ${view.round}`}>
      <span
        class="okc-candle"
        role="img"
        aria-label={`The candle. ${coming.map((notch) => `A wanderer comes at ${notch}.`).join(" ")}`}
        style={{ "--left": (last - dread) / last }}
      >
        {notches.map((notch) => (
          <i key={notch} class={wax(notch)}>
            {coming.includes(notch) && <Icon name="boot-prints" />}
          </i>
        ))}
        {dread < last && <span class="okc-flame" />}
      </span>
      <p class="okc-dread">
        <b>
          Dread {dread}/{last}
        </b>
        {view.active && (
          <span class={dread + burn >= last ? "okc-warning" : ""}>
            {dread + burn >= last ? "Last round" : `+${burn} after round ${view.round}`}
          </span>
        )}
      </p>
      <p class="okc-stack">
        <b>
          <Icon name="stack" /> {counted(tiles, "tile")}
        </b>
        <span>{vault}</span>
      </p>
    </section>
  );
}
