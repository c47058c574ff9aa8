// Undo of the tick on which a one-off countdown ran out.
import { expect, it } from "vitest";
import { ANN, cardsOf, create, expose, historyOf, pass, tick, UNDO, tracker } from "../../../test/support/campaign.js";
import { openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { secondsLeft } from "../../core/timers.js";
import { recipientsOf } from "../cards/card.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { personAt } from "../world/snapshot.js";

const RESUME = { type: "resumeClocks", targets: [ANN] };
const act = (action, more) => ({ type: "act", targets: [ANN], action, ...more });

function leftOn({ gm }, hazard) {
  const snapshot = readSnapshot(gm.table);
  const timer = personAt(snapshot, ANN).timers.find((each) => each.hazard === hazard);
  return timer && secondsLeft(timer, snapshot.world.at);
}

/** Runs the clock to 2 seconds before the end of the countdown, and over it with a tick that is then undone. */
async function undoItsEnd(world, hazard) {
  await world.gm.do(pass(leftOn(world, hazard) - 2));
  await world.moveClock(4);
  expect(leftOn(world, hazard)).toBeUndefined();
  await world.gm.do(UNDO);
}

async function shortOfAir() {
  const world = await openWorld({ [`${ANN}.Item.suit`]: { name: "Exo shell", system: { equipped: true } } });
  world.network.dice = always(6);
  await world.gm.do(act("setAir", { input: { air: "20 min" } }));
  await world.gm.do(expose(ANN, { vacuum: true }));
  return world;
}

async function injured(system) {
  const world = await openWorld();
  const injury = { name: "Wound", type: "injury", system: { fatal: false, timeLimit: "", healTime: "", ...system } };
  await create(world.network, { [`${ANN}.Item.wound`]: injury });
  await world.gm.do(act("timeInjury", { subject: "wound" }));
  return world;
}

async function broken() {
  const world = await openWorld();
  world.network.dice = always(3);
  await world.edit(ANN, { "system.hp.value": 0 });
  return world;
}

async function drowning() {
  const world = await openWorld({}, { rules: "exp" });
  world.network.dice = always(1);
  await world.gm.do(expose(ANN, { depth: 1 }));
  return world;
}

async function suffocating() {
  const world = await drowning();
  await world.gm.do(pass(HOUR));
  return world;
}

const COUNTDOWNS = [
  ["oxygen", shortOfAir],
  ["death", () => injured({ fatal: true, timeLimit: "3 days" })],
  ["mending", () => injured({ healTime: "8 days" })],
  ["gettingUp", broken],
  ["breath", drowning],
  ["suffocation", suffocating],
];

it.each(COUNTDOWNS)("keeps the seconds that %s had left through ticks, until time is passed", async (hazard, start) => {
  const world = await start();
  const { gm, network } = world;
  await undoItsEnd(world, hazard);
  const cards = cardsOf(network).length;
  await tick(world, 10, 5 * MINUTE);
  expect([leftOn(world, hazard), cardsOf(network).length, gm.status(ANN).diesAt]).toEqual([2, cards, null]);
  await gm.do(pass(1));
  expect(leftOn(world, hazard)).toBe(1);
  await world.moveClock(1);
  expect(leftOn(world, hazard)).toBeUndefined();
});

it.each(COUNTDOWNS)("tells the GM alone on a card that %s stands still, outside History", async (hazard, start) => {
  const world = await start();
  await undoItsEnd(world, hazard);
  const card = cardsOf(world.network).at(-1);
  expect([card.questions, card.undone, recipientsOf(card)]).toEqual([["stopped"], false, []]);
  await world.gm.do(UNDO);
  expect(cardsOf(world.network).filter(({ questions }) => questions.length)).toHaveLength(1);
  expect(leftOn(world, hazard)).toBeGreaterThan(2);
});

it("tells the GM again when Undo takes back the time that had set it going", async () => {
  const world = await shortOfAir();
  await undoItsEnd(world, "oxygen");
  await world.gm.do(pass(1));
  await world.gm.do(UNDO);
  expect(cardsOf(world.network).at(-1).questions).toEqual(["stopped"]);
});

it("goes on at the GM's word, which can be undone as well as all that lies under it", async () => {
  const world = await shortOfAir();
  const { gm, ann } = world;
  await undoItsEnd(world, "oxygen");
  await expect(ann.do(RESUME)).rejects.toThrow("gmOnly");
  await gm.do(RESUME);
  await world.moveClock(1);
  expect(leftOn(world, "oxygen")).toBe(1);
  await gm.do(UNDO);
  await world.moveClock(MINUTE);
  expect(leftOn(world, "oxygen")).toBe(2);
  await gm.do(UNDO);
  await world.moveClock(MINUTE);
  expect([leftOn(world, "oxygen"), historyOf(gm).length]).toEqual([19 * MINUTE, 2]);
});

it("runs a refilled suit's air at once", async () => {
  const world = await shortOfAir();
  await undoItsEnd(world, "oxygen");
  await world.gm.do(act("refill"));
  await world.moveClock(MINUTE);
  expect(leftOn(world, "oxygen")).toBe(8 * HOUR - MINUTE);
});

it("counts in a skip of the clock, and so in the forecast", async () => {
  const world = await injured({ fatal: true, timeLimit: "3 days" });
  await undoItsEnd(world, "death");
  const { world: present, rules, options } = readSnapshot(world.gm.table);
  expect(forecast(present, DAY, { rules, options })[0].brokenChance).toBe(1);
  await world.moveClock(HOUR);
  expect(world.gm.status(ANN).state).toBe("dead");
});

it("lets clothes burn out as they would have, and no longer", async () => {
  const world = await openWorld({}, { rules: "exp" });
  const { gm, network } = world;
  await world.edit(ANN, { "system.hp": { value: 500, max: 500 } });
  network.dice = { roll: (count, sides) => Array(count).fill(sides === 100 ? 1 : Math.min(sides, 5)) };
  await gm.do(expose(ANN, { fire: "accelerated" }));
  await gm.do(pass(2));
  await gm.do(expose(ANN, { fire: null }));
  await undoItsEnd(world, "burnsOut");
  expect(leftOn(world, "burnsOut")).toBe(2);
  await world.moveClock(2);
  expect(leftOn(world, "burnsOut")).toBeUndefined();
});

it("lets no turn of a combat run down a clock that Undo has stopped", async () => {
  const world = await openWorld({}, { rules: "exp" });
  const { gm, moveClock } = world;
  // A CON of 12 holds its breath for 48 seconds.
  await gm.do(expose(ANN, { depth: 2 }));
  await gm.do(pass(46));
  await moveClock(2);
  await gm.do(UNDO);
  const track = await tracker(world, [ANN]);
  await track(1, 0);
  await track(2, 0);
  expect(gm.status(ANN).state).toBe("ok");
  await gm.do({ type: "resumeClocks", targets: [ANN] });
  await track(3, 0);
  expect(gm.status(ANN).state).toBe("unconscious");
});
