import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  activate,
  ANN,
  answer,
  cardsOf,
  chain,
  counted,
  noticesOf,
  pass,
  UNDO,
} from "../../../test/support/campaign.js";
import { Documents } from "../../../test/support/memory/documents.js";
import { Network } from "../../../test/support/memory/network.js";
import { SHIP } from "../../../test/support/ship.js";
import { DAY, HOUR } from "../../core/time.js";
import { secondsLeft, timerOf } from "../../core/timers.js";
import { readOne, readSnapshot } from "../reading/read-snapshot.js";
import { personAt } from "../world/snapshot.js";

// Worlds that format 2 saved with a question open. In each, Ann is a player's character.
const SAVED = JSON.parse(readFileSync("test/fixtures/format-2-questions.json", "utf8"));
const HOLD = "Scene.hold";

async function open(name) {
  const network = new Network({});
  network.documents = new Documents(SAVED[name]);
  // Past the ids that the saved world has used.
  network.lastId = 1_000;
  const dice = (network.dice = counted(6));
  const gm = network.join("gm");
  await network.quiet();
  expect([network.errors, network.warnings, dice.rolled]).toEqual([[], [], []]);
  return {
    network,
    gm,
    dice,
    air: () => secondsLeft(timerOf(personAt(readOne(gm.table, ANN), ANN), "oxygen"), readOne(gm.table, ANN).world.at),
  };
}

it("holds someone about whom the GM was asked, and goes on with their third Force test", async () => {
  const world = await open("stillThere");
  const { gm, dice } = world;
  expect(noticesOf(gm)).toEqual({ held: { [HOLD]: [ANN] } });
  await activate(world, HOLD);
  await gm.do(pass(10));
  // Strength 3 and Force 1, less one for each of two tests made.
  expect([dice.rolled, gm.status(ANN).conditions]).toEqual([[2], { vacuum: true, thirst: true }]);
});

it("deals a Force test that failed meanwhile if they are still there, and not if they have left", async () => {
  const [stayed, left] = [await open("failedMeanwhile"), await open("failedMeanwhile")];
  await stayed.gm.do(answer("stay"));
  await stayed.gm.do(pass(1));
  await left.gm.do(answer("gone"));
  expect([stayed, left].map(({ gm }) => gm.status(ANN))).toMatchObject([{ hp: 0 }, { hp: 7, pending: null }]);
});

it("gives a suit the five hours of air that it had before it refilled in the party's place", async () => {
  const { gm, air } = await open("refilledMeanwhile");
  await gm.do(answer("stay"));
  expect(air()).toBe(5 * HOUR);
});

it("keeps a camp that a picture had taken them from", async () => {
  const { gm } = await open("camp");
  await gm.do(answer("stay"));
  await gm.do(pass(DAY));
  expect(gm.status(ANN).hp).toBe(7);
});

it("offers two leaps as one uncounted time, on the cards too, and keeps the party's stock", async () => {
  const { gm, network } = await open("leaps");
  expect(noticesOf(gm)).toEqual({ uncounted: 71 * DAY });
  expect(cardsOf(network).flatMap(({ questions }) => questions)).toEqual(["uncounted", "uncounted"]);
  await gm.do(answer("apply"));
  expect([gm.status(ANN).hp, readSnapshot(gm.table).world.stocks[0].amounts]).toEqual([200 - 142, { food: 19 }]);
});

it("pauses the clocks where Undo had stopped one, until the GM resumes them", async () => {
  const { gm, network, air } = await open("stopped");
  network.moveClock(20);
  await network.quiet();
  expect([noticesOf(gm), air()]).toEqual([{ paused: true, uncounted: 20 }, 30]);
  await gm.do(answer("resume"));
  network.moveClock(20);
  await network.quiet();
  expect([noticesOf(gm), air()]).toEqual([{ uncounted: 20 }, 10]);
});

it("keeps who is aboard, who is on a spacewalk and the ship's stock, and undoes what format 2 did", async () => {
  const { gm } = await open("spacewalk");
  expect([chain(gm, ANN), gm.status("Actor.bo").conditions]).toEqual([[SHIP, "party"], { vacuum: true }]);
  expect(readSnapshot(gm.table).world.stocks.at(-1).amounts).toEqual({ water: 12 });
  await gm.do(UNDO);
  expect([chain(gm, "Actor.bo"), gm.status("Actor.bo").conditions]).toEqual([[SHIP, "party"], {}]);
});
