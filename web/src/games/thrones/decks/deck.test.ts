import { expect, test } from "vitest";
import { agendasOf, emptyDeck, type PoolCard, replacesAgendas, tidy, withCopies } from "./deck";

const agenda = (id: string, ...shares_with: string[]): PoolCard =>
  ({ id, shares_with, face: { type: "agenda" } }) as PoolCard;
const [rangers, builders] = [agenda("rangers", "builders"), agenda("builders", "rangers")];
const both = withCopies(withCopies(emptyDeck(), rangers, 1), builders, 1);

test("agendas of one group share a deck, and any other replaces them", () => {
  expect(tidy(both)).toMatchObject({ agenda: "rangers", more_agendas: ["builders"] });
  expect(replacesAgendas(withCopies(emptyDeck(), rangers, 1), builders)).toBe(false);
  expect(replacesAgendas(both, agenda("treaty"))).toBe(true);
  expect(agendasOf(withCopies(both, agenda("treaty"), 1))).toEqual(["treaty"]);
});

test("a deck that is left with one agenda is saved as the first release saved it", () => {
  const saved = JSON.parse(JSON.stringify(tidy(withCopies(both, rangers, 0))));
  expect(Object.keys(saved)).toEqual(["name", "house", "agenda", "plots", "cards", "format"]);
  expect(saved.agenda).toBe("builders");
});
