import type { Props, View } from "./types";

/**
 * The view, wound back to the log entry being acted out. One move can end a turn and set every
 * monster going; this lets them walk and strike one at a time.
 */
export function sceneOf({ view, session }: Props): View {
  const untold = session.step ? session.log.slice(session.told) : [];
  if (!untold.length || untold.some((entry) => entry.kind === "undo")) return view;
  const scene: View = structuredClone(view);
  for (const { kind, data } of untold.reverse()) {
    const hero = scene.heroes.find(({ id }) => id === data.hero);
    const monster = scene.monsters.find(({ id }) => id === data.monster);
    if (kind === "walk" && monster) monster.square = String(data.origin);
    if (kind === "wake" || kind === "wanderer")
      scene.monsters = scene.monsters.filter((other) => other !== monster);
    if (kind === "burn") scene.dread = Math.max(0, Number(data.dread) - Number(data.notches));
    if (!hero) continue;
    if (kind === "down") hero.health -= Number(data.excess);
    if (kind === "poisoned") hero.poisoned = false;
    if (kind === "strike" || kind === "trap") hero.health += Number(data.wounds);
    if (kind === "strike") hero.guards += Number(data.blocked);
  }
  for (const hero of scene.heroes) hero.health = Math.max(0, hero.health);
  // A forecast belongs to the position at the end.
  for (const monster of scene.monsters) monster.intent = { path: [], strike: null };
  return scene;
}
