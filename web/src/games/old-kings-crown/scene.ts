import type { LogEntry } from "../../api/types";
import type { Props, View } from "./types";

/**
 * The view, wound back to the log entry being acted out. One move can end a turn and set every
 * monster going; this lets them walk, strike and fall one at a time. It only takes back what
 * the entries say happened, and knows no rule.
 */
export function sceneOf({ view, session }: Props): View {
  const untold = session.step ? session.log.slice(session.told) : [];
  if (!untold.length || untold.some((entry) => entry.kind === "undo")) return view;
  const scene: View = structuredClone(view);
  for (const entry of untold.toReversed()) {
    unwindMonster(scene, entry);
    unwindHero(scene, entry);
    if (entry.kind === "king-rises") scene.fallen_king = lastFall(session.log, entry);
    if (entry.kind === "burn") scene.dread = Number(entry.data.dread) - Number(entry.data.notches);
  }
  for (const hero of scene.heroes) hero.health = Math.max(0, hero.health);
  // A forecast belongs to the position at the end.
  for (const monster of scene.monsters) monster.intent = { path: [], strike: null };
  const turn = session.log.slice(0, session.told).findLast(({ kind }) => kind === "turn");
  return turn
    ? { ...scene, active: String(turn.data.hero), round: Number(turn.data.round) }
    : scene;
}

function lastFall(log: LogEntry[], before: LogEntry): View["fallen_king"] {
  const fall = log.slice(0, log.indexOf(before)).findLast(({ kind }) => kind === "king-falls");
  return fall ? { square: String(fall.data.square), rises_after: Number(fall.data.round) } : null;
}

function unwindMonster(scene: View, { kind, data }: LogEntry): void {
  const id = String(data.monster);
  if (kind === "slain" || kind === "king-falls") {
    const intent = { path: [], strike: null };
    scene.monsters.push({ id, square: String(data.square), health: 0, stunned: 0, intent });
  }
  if (kind === "king-falls") scene.fallen_king = null;
  const monster = scene.monsters.find((each) => each.id === id);
  if (!monster) return;
  if (kind === "walk" || kind === "push") monster.square = String(data.origin);
  if (kind === "wound") monster.health = Number(data.before);
  if (kind === "wake" || kind === "wanderer" || kind === "king-rises")
    scene.monsters = scene.monsters.filter((other) => other !== monster);
}

function unwindHero(scene: View, { kind, data }: LogEntry): void {
  const hero = scene.heroes.find(({ id }) => id === data.hero);
  if (!hero) return;
  if (kind === "down") hero.health -= Number(data.excess);
  if (kind === "drop" && scene.crown) scene.crown.carrier = hero.id;
  if (kind === "poisoned") hero.poisoned = false;
  if (kind === "strike" || kind === "trap") hero.health += Number(data.wounds);
  if (kind === "strike") hero.guards += Number(data.blocked);
}
