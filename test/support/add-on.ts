// A game with no rules of its own, for testing the kernel with made-up hazards.
import { lapse } from "../../src/core/open-rolls.js";
import { withHp } from "../../src/core/person.js";
import { combine } from "../../src/core/rules.js";
import { Scene } from "./scene.js";

export const gameWith = (...rules) => ({
  ...combine([{ hazards: [lapse] }, ...rules]),
  id: "plain",
  turnSeconds: 10,
  stats: [],
  presets: {},
  airless: {},
  state: (person) => (person.dead ? "dead" : person.hp <= 0 ? "broken" : "ok"),
  diesAt: () => null,
  status: () => ({}),
});

/** A scene under one rule, with people who have 10 hit points and are called a, b, c and so on. */
export const playWith = (rule, people = {}, more = {}) =>
  new Scene(
    gameWith(rule),
    [people].flat().map((parts, index) => ({ uuid: "abcdef"[index], hp: 10, maxHp: 10, ...parts })),
    more,
  );

export function hurt(person, damage, step, kind = "hurt") {
  step.report(person, { kind, hp: -damage });
  return withHp(person, person.hp - damage);
}

/** Takes a hit point each turn while the condition of its name is on. */
export const stinging = (id, more = {}) => ({
  id,
  harmful: true,
  perTurn: true,
  every: (person) => (person.conditions[id] ? 10 : null),
  strike: (person, step) => hurt(person, 1, step, id),
  ...more,
});
