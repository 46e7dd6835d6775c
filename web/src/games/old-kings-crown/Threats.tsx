import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { MonsterCard, monsterIcon } from "./faces";
import { Health, Plaque } from "./Plaque";
import { counted, kingOf, type Monster, monsterOf, type Props } from "./types";
import { describeMonster, intentOf } from "./words";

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
        <span class={dread + burn >= last ? "okc-warning" : ""}>
          {dread + burn >= last ? "Last round" : `+${burn} after round ${view.round}`}
        </span>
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

export function Threats(props: Props): JSX.Element {
  const { view, catalogue } = props;
  const king = kingOf(catalogue);
  const rises = `Rises after round ${view.fallen_king?.rises_after}`;
  return (
    <section class="okc-threats" aria-label="Monsters, in the order they act">
      {view.monsters.length > 0 && <h2>If the turn ended now</h2>}
      {view.monsters.map((monster) => (
        <Threat key={monster.id} {...props} monster={monster} />
      ))}
      {view.fallen_king && (
        <Plaque
          label={`${king.name}, fallen. ${rises}`}
          class="okc-threat"
          closeUp={<MonsterCard face={king} />}
        >
          <span class="okc-portrait okc-monster okc-fallen">
            <Icon name={monsterIcon(king)} />
          </span>
          <b class="okc-name">{king.name}</b>
          <span class="okc-intent">{rises}</span>
        </Plaque>
      )}
      {!view.monsters.length && !view.fallen_king && <p class="okc-quiet">Nothing stirs.</p>}
    </section>
  );
}

function Threat({ view, catalogue, session, monster }: Props & { monster: Monster }): JSX.Element {
  const face = monsterOf(catalogue, monster.id);
  const { path, strike } = monster.intent;
  const untold = !view.active || (session.step && !path.length && !strike && !monster.stunned);
  return (
    <Plaque
      label={`In ${monster.square}: ${describeMonster(monster, catalogue)}`}
      class="okc-threat"
      closeUp={<MonsterCard face={face} />}
    >
      <span class={`okc-portrait okc-monster okc-is-${face.kind}`}>
        <Icon name={monsterIcon(face)} />
      </span>
      <b class="okc-name">{face.name}</b>
      <span class="okc-numbers">
        <span title="Guard: the least die that hits">
          <Icon name="shield" />
          {face.guard}+
        </span>
        <span title="Damage">
          <Icon name="broadsword" />
          {face.damage}
        </span>
        <span class="okc-roomy" title="Speed">
          <Icon name="footsteps" />
          {face.speed}
        </span>
        {face.poisons && <Icon name="poison-bottle" class="okc-poison" />}
        {face.dread > 0 && <Icon name="candle-light" />}
      </span>
      <Health now={monster.health} full={face.health} />
      <span class={`okc-intent ${strike?.wounds ? "okc-warning" : ""}`}>
        {untold ? `In ${monster.square}` : intentOf(monster, catalogue)}
      </span>
    </Plaque>
  );
}
