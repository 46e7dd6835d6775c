import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { Stat } from "../../pieces/Stat";
import { MonsterCard } from "./faces";
import { type Aiming, Health, Plaque } from "./Plaque";
import { MonsterPortrait } from "./Portrait";
import { kingOf, type Monster, monsterOf, type Props } from "./types";
import { describeMonster, intentOf } from "./words";

export function Threats(props: Props & Aiming): JSX.Element {
  const { view, catalogue } = props;
  const king = kingOf(catalogue);
  const rises = `Rises after round ${view.fallen_king?.rises_after}`;
  return (
    <section class="okc-threats" aria-label="Monsters, in the order they act">
      {view.active && <h2>{view.monsters.length ? "If the turn ended now" : "Nothing stirs"}</h2>}
      {view.monsters.map((monster) => (
        <Threat key={monster.id} {...props} monster={monster} />
      ))}
      {view.fallen_king && (
        <Plaque
          label={`${king.name}, fallen. ${rises}`}
          class="okc-threat"
          aimed={[]}
          onAim={props.onAim}
          closeUp={<MonsterCard face={king} />}
        >
          <MonsterPortrait face={king} fallen />
          <b class="okc-name">{king.name}</b>
          <span class="okc-intent">{rises}</span>
        </Plaque>
      )}
    </section>
  );
}

function Threat(props: Props & Aiming & { monster: Monster }): JSX.Element {
  const { view, catalogue, session, monster } = props;
  const face = monsterOf(catalogue, monster.id);
  const { path, strike } = monster.intent;
  const untold = !view.active || (session.step && !path.length && !strike && !monster.stunned);
  return (
    <Plaque
      label={`In ${monster.square}: ${describeMonster(monster, catalogue)}`}
      class="okc-threat"
      aimed={props.aimed.filter((choice) => choice.monster === monster.id)}
      onAim={props.onAim}
      closeUp={<MonsterCard face={face} />}
    >
      <MonsterPortrait face={face} />
      <b class="okc-name">
        {face.name} {face.poisons && <Icon name="poison-bottle" class="okc-poison" />}
        {face.dread > 0 && <Icon name="candle-light" />}
      </b>
      <Health now={monster.health} full={face.health} />
      <span class="okc-numbers">
        <Stat icon="shield" label="Guard">
          {face.guard}+
        </Stat>
        <Stat icon="hearts" label="health" class="okc-barless">
          {monster.health}
        </Stat>
        <Stat icon="broadsword" label="damage">
          {face.damage}
        </Stat>
        <Stat icon="footsteps" label="speed">
          {face.speed}
        </Stat>
      </span>
      <span class={`okc-intent ${strike?.wounds ? "okc-warning" : ""}`}>
        {untold ? `In ${monster.square}` : intentOf(monster, catalogue)}
      </span>
    </Plaque>
  );
}
