import { expect, it } from "vitest";
import { createPerson, withHp } from "./person.js";
import { counter } from "./state.js";
import { held, postpone, putTimer, resumed } from "./timers.js";

const timer = { hazard: "gas", subject: "", lengthSeconds: 10, dueAt: 10, leftSeconds: 0, prepaid: true };
const person = createPerson({
  uuid: "a",
  hp: 7,
  maxHp: 7,
  attended: true,
  sidelined: true,
  state: { bites: 2 },
  modifiers: [{ item: "i", name: "Rope", stat: "force", value: 1, onReroll: false, automatic: true }],
  rolls: [{ id: "r", kind: "test", faces: [1], desperate: false, details: {} }],
});

it("a change of hit points or timers leaves the rest of a person as it is", () => {
  expect(putTimer(withHp(person, 3), timer)).toEqual({ ...person, hp: 3, timers: [timer] });
});

it("a timer stays prepaid when it is held, resumed or postponed", () => {
  expect(resumed(held(timer, 4), 100)).toEqual({ ...timer, dueAt: 106 });
  expect(postpone(putTimer(person, timer), 5).timers).toEqual([{ ...timer, dueAt: 15 }]);
});

it("a rule's state is stored only while it differs from its initial value", () => {
  const bites = counter("bites");
  expect([bites.of(person), counter("stings").of(person)]).toEqual([2, 0]);
  expect(bites.set(person, 2)).toBe(person);
  expect(bites.set(person, 0).state).toEqual({});
});
