import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hurt, playWith } from "../../test/support/add-on.js";
import { seededDice } from "./dice.js";
import { alikeButForHpAndTimers, createPerson, stat } from "./person.js";
import { counter } from "./state.js";
import { secondsLeft, startTimer, timerOf } from "./timers.js";

const bites = counter("bites");
const note = (kind) => (person, step) => (step.report(person, { kind }), person);
const eachSecond = (strike) => ({ id: "pulse", every: () => 1, strike });
const whenever = (id, applies, more) => ({
  id,
  every: (person) => (applies(person) ? 5 : null),
  strike: note(id),
  ...more,
});
const firstAt = (scene, kind) => scene.events.find((event) => event.kind === kind)?.at;

/** Leaves the person alone for long enough that the other hazards are no longer asked. */
const atSecond = (at, change) => eachSecond((person, step) => (step.at === at ? change(person, step) : person));

it.each([
  ["hit points", (person, step) => hurt(person, 1, step), ({ hp }) => hp < 10],
  ["a state", (person) => bites.set(person, 1), (person) => bites.of(person) > 0],
  ["a condition", (person) => ({ ...person, conditions: { gas: true } }), ({ conditions }) => conditions.gas],
  ["a timer", (person, step) => startTimer(person, "fuse", step.at, 100), (person) => timerOf(person, "fuse")],
])("a hazard begins when a late strike changes %s", (_what, change, applies) => {
  const hazards = [whenever("late", applies), atSecond(20, change), { id: "fuse", strike: note("fuse") }];
  expect(firstAt(playWith({ hazards }).pass(30), "late")).toBe(25);
});

it("a hazard that watches the time, or another's countdown, sees each strike", () => {
  const noticing = (id, isTime) => ({
    id,
    strike: note(id),
    notice: (person, step) =>
      isTime(person, step) && !bites.of(person) ? note(id)(bites.set(person, 1), step) : person,
  });
  const dusk = noticing("dusk", (_person, step) => step.at >= 20);
  expect(firstAt(playWith({ hazards: [dusk, eachSecond((person) => person)] }).pass(30), "dusk")).toBe(20);
  const late = noticing("late", (person) => timerOf(person, "pulse") && secondsLeft(timerOf(person, "pulse"), 0) > 20);
  expect(firstAt(playWith({ hazards: [late, eachSecond((person) => person)] }).pass(30), "late")).toBe(20);
});

describe("a hazard that another sets off as it begins", () => {
  const trigger = whenever("trigger", ({ hp }) => hp < 10, { begin: (person) => ({ ...person, attended: true }) });
  const echo = whenever("echo", ({ attended }) => attended);
  const wound = (person, step) => (step.at === 20 ? hurt(person, 1, step) : person);

  it("begins at the same moment", () => {
    expect(firstAt(playWith({ hazards: [echo, trigger, eachSecond(wound)] }).pass(30), "echo")).toBe(25);
  });

  it("ends when the next strike puts things back as they were", () => {
    const pulse = eachSecond((person, step) => wound({ ...person, attended: false }, step));
    expect(playWith({ hazards: [echo, trigger, pulse] }).pass(30).kinds).not.toContain("echo");
  });
});

it("a late death stops every clock", () => {
  const scene = playWith({ hazards: [atSecond(20, (person) => ({ ...person, dead: true }))] });
  expect(scene.pass(30).person.timers).toEqual([]);
});

it("hazards that share a memoised helper each begin when what it read changes", () => {
  const answers = new WeakMap();
  const isBitten = (person) => answers.get(person) ?? answers.set(person, bites.of(person) > 0).get(person);
  const hazards = [whenever("itch", isBitten), whenever("fever", isBitten), atSecond(20, (each) => bites.set(each, 1))];
  expect(firstAt(playWith({ hazards }).pass(30), "fever")).toBe(25);
});

describe("a long step asks only what a short one would", () => {
  const idle = eachSecond((person) => person);
  const isFrail = (person) => stat(person, "con") < 5;

  it.each([
    ["a hazard that does not apply", whenever("gas", () => false, { holds: isFrail })],
    ["a countdown that has not begun", { id: "fuse", strike: note("fuse"), holds: isFrail }],
  ])("so not whether %s is held", (_what, hazard) => {
    expect(playWith({ hazards: [hazard, idle] }).pass(30).world.at).toBe(30);
  });

  it("so nothing about the dead", () => {
    const gas = whenever("gas", (person) => person.dead && isFrail(person));
    for (let at = 1; at < 10; at++) {
      const death = atSecond(at, (each) => ({ ...each, dead: true }));
      expect(playWith({ hazards: [gas, death] }).pass(10).state).toBe("dead");
    }
  });
});

it("a countdown that a hazard starts as it begins is held when a later strike calls for that", () => {
  const fuse = { id: "fuse", strike: note("fuse"), holds: (person) => bites.of(person) > 0 };
  const begin = (person, step) => startTimer(person, "fuse", step.at, 15);
  const pulse = eachSecond((person, step) => {
    if (step.at === 10) return hurt(person, 1, step);
    return step.at === 20 ? bites.set(person, 1) : person;
  });
  const scene = playWith({ hazards: [fuse, whenever("spark", ({ hp }) => hp < 10, { begin }), pulse] }).pass(30);
  expect(timerOf(scene.person, "fuse")).toMatchObject({ dueAt: null, leftSeconds: 5 });
});

it("a hazard is not asked again while nothing that it looked at changes", () => {
  let asked = 0;
  const gas = whenever("gas", ({ conditions }) => (asked++, conditions.gas));
  playWith({ hazards: [gas, eachSecond((person, step) => hurt(person, 1, step))] }).pass(1_000);
  expect(asked).toBeLessThan(10);
});

it("no part of a person escapes the comparison", () => {
  const person = createPerson({ uuid: "a", hp: 7, maxHp: 7 });
  const overlooked = Object.keys(person).filter((part) => alikeButForHpAndTimers(person, { ...person, [part]: {} }));
  expect(overlooked.sort()).toEqual(["hp", "timers"]);
});

const READS = [
  ({ hp }) => hp % 3 === 0,
  ({ maxHp }) => maxHp % 2 === 0,
  ({ attended }) => attended,
  (person) => bites.of(person) % 2 === 1,
  ({ conditions }) => conditions.gas === true,
  (person) => person.attended && person.hp % 2 === 0,
  () => true,
];
const CHANGES = [
  (person) => person,
  (person, step) => hurt(person, 1, step),
  (person) => ({ ...person, maxHp: person.maxHp + 1 }),
  (person) => ({ ...person, attended: !person.attended }),
  (person) => bites.set(person, bites.of(person) + 1),
  (person) => ({ ...person, conditions: { gas: !person.conditions.gas } }),
  (person, step) => startTimer(person, "h0", step.at, 3),
];
/** These settle, so that hazards which answer one another come to rest. */
const HOOKS = [
  (person) => ({ ...person, attended: true }),
  (person) => (person.conditions.gas ? person : { ...person, conditions: { gas: true } }),
  (person, step) => (step.dice.sum(1, 6), person),
];
const sometimes = (list) => fc.option(fc.constantFrom(...list), { nil: undefined, freq: 2 });
const madeUp = fc.record({
  seconds: fc.integer({ min: 1, max: 4 }),
  applies: fc.constantFrom(...READS),
  holds: sometimes(READS),
  change: fc.constantFrom(...CHANGES),
  begin: sometimes(HOOKS),
  end: sometimes(HOOKS),
  carriesOver: fc.boolean(),
});

it("one long step gives what steps of a second give, whatever the hazards look at and change", () => {
  const property = fc.property(fc.array(madeUp, { minLength: 2, maxLength: 3 }), (given) => {
    const hazards = given.map(({ seconds, applies, change, ...rest }, index) => ({
      ...rest,
      id: `h${index}`,
      every: (person) => (applies(person) ? seconds : null),
      strike: (person, step) =>
        step.dice.sum(1, 6).total > 4 ? change(note(`h${index}`)(person, step), step) : person,
    }));
    const long = playWith({ hazards }, {}, { dice: seededDice(1) }).pass(80);
    const short = playWith({ hazards }, {}, { dice: seededDice(1) });
    for (let second = 0; second < 80; second++) short.pass(1);
    expect([long.world, long.events]).toEqual([short.world, short.events]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
