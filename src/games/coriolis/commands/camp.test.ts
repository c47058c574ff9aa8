import { expect, it } from "vitest";
import { ANN, cardsOf, expose, pass, UNDO } from "../../../../test/support/campaign.js";
import { openWorld, vehicle } from "../../../../test/support/memory/cast.js";
import { always } from "../../../../test/support/scene.js";
import { ship, SHIP } from "../../../../test/support/ship.js";
import { readSnapshot } from "../../../app/reading/read-snapshot.js";
import { personAt } from "../../../app/world/snapshot.js";
import { campOf } from "../../../core/coriolis/camp.js";
import { DAY, HOUR } from "../../../core/time.js";

const [ICE, PICTURE, CAVE, BIKE] = ["Scene.ice", "Scene.picture", "Scene.cave", "Actor.bike"];

/** Ann has made camp on the ice. A roll for cold takes 6 of her 7 hit points. */
async function encamped() {
  const bike = vehicle("Bike", 8);
  const world = await openWorld({
    [ICE]: { name: "Ice" },
    [`${ICE}.Token.ann`]: { actor: ANN },
    [PICTURE]: { name: "Picture", active: false },
    [CAVE]: { name: "Cave", active: false },
    [`${CAVE}.Token.ann`]: { actor: ANN },
    [BIKE]: { ...bike, system: { ...bike.system, shelter: { cold: false, vacuum: false, radiation: false } } },
    [SHIP]: ship("Narzalus"),
  });
  const { gm, network } = world;
  network.dice = always(6);
  for (const place of [ICE, CAVE, SHIP, "party"]) await gm.do(expose(place, { cold: HOUR }));
  await gm.do({ type: "act", targets: [ANN], action: "makeCamp", input: {} });
  return {
    ...world,
    async show(shown) {
      for (const scene of [ICE, PICTURE, CAVE]) network.edit(scene, { active: scene === shown });
      await network.quiet();
    },
    isInCamp: () => campOf(personAt(readSnapshot(gm.table), ANN)) !== undefined,
    told: () =>
      cardsOf(network).flatMap(({ sections }) => sections.flatMap(({ lines }) => lines.map(({ kind }) => kind))),
    async hpAnHourOn() {
      await gm.do(pass(HOUR));
      return gm.status(ANN).hp;
    },
  };
}

it.each([
  ["is moved to another place", { type: "moveParty", place: CAVE }],
  ["gets on a vehicle", { type: "board", vehicle: BIKE, targets: [ANN] }],
  ["goes aboard a ship", { type: "board", vehicle: SHIP, targets: [ANN] }],
])("ends a camp for someone who %s, says so, and gives it back with Undo", async (_how, command) => {
  const { gm, told, hpAnHourOn } = await encamped();
  await gm.do(command);
  expect([told().includes("campLeft"), await hpAnHourOn()]).toEqual([true, 1]);
  await gm.do(UNDO);
  await gm.do(UNDO);
  expect(await hpAnHourOn()).toBe(7);
});

it("does not go along to the next map, nor wait for those who have moved on", async () => {
  const { gm, show, isInCamp, told, hpAnHourOn } = await encamped();
  await show(CAVE);
  expect(isInCamp()).toBe(true);
  await gm.do({ type: "answer", choice: "gone", scene: ICE });
  expect([told().includes("campLeft"), await hpAnHourOn()]).toEqual([true, 1]);
  await show(ICE);
  expect(isInCamp()).toBe(false);
});

it("outlasts a picture that the GM shows, and the answer that they are still there", async () => {
  const { gm, show, isInCamp, hpAnHourOn } = await encamped();
  await show(PICTURE);
  expect(isInCamp()).toBe(true);
  await show(ICE);
  expect(await hpAnHourOn()).toBe(7);
  await show(PICTURE);
  await gm.do({ type: "answer", choice: "stay", scene: ICE });
  expect(await hpAnHourOn()).toBe(7);
});

it("is gone when they come back to its map after a day", async () => {
  const { gm, show, isInCamp } = await encamped();
  await gm.do(expose("party", { cold: null }));
  await show(PICTURE);
  await gm.do(pass(DAY));
  await show(ICE);
  expect(isInCamp()).toBe(false);
});

it("is left behind by a vehicle that sets out", async () => {
  const { gm, network } = await encamped();
  await gm.do({ type: "board", vehicle: BIKE, targets: [ANN], driver: true });
  await gm.do({ type: "act", targets: [ANN], action: "makeCamp", input: {} });
  await gm.do(pass(HOUR));
  expect(gm.status(ANN).hp).toBe(7);
  await gm.do({ type: "journey", vehicle: BIKE, changes: { underWay: true } });
  expect(cardsOf(network).at(-1).sections.at(-1)).toMatchObject({ uuid: ANN, lines: [{ kind: "campLeft" }] });
  await gm.do({ type: "journey", vehicle: BIKE, changes: { underWay: false } });
  await gm.do(pass(HOUR));
  expect(gm.status(ANN).hp).toBe(1);
});
