import { expect, it } from "vitest";
import { ANN, counted, expose, tracker } from "../../../test/support/campaign.js";
import { openWorld } from "../../../test/support/memory/cast.js";

const refuse = ({ network }) => (network.hook = (change) => (change.patches?.[0].uuid === ANN ? null : change));
const allow = ({ network }) => (network.hook = (change) => change);

it.each([
  [
    "refused writes, and her sheet is edited",
    refuse,
    (world) => (allow(world), world.edit(ANN, { "system.hp.value": 6 })),
  ],
  ["refused writes, and the GM gives a command", refuse, (world) => (allow(world), world.gm.do(expose(ANN, {})))],
  [
    "refused writes, and the GM reloads",
    refuse,
    (world) => (allow(world), world.network.drop(world.gm), world.network.join("gm"), world.network.quiet()),
  ],
  [
    "had no hit points on her sheet, and gets them back",
    ({ edit }) => edit(ANN, { "system.hp.value": null }),
    ({ edit }) => edit(ANN, { "system.hp.value": 7 }),
  ],
])("charges none of the turns that she missed to someone who %s", async (_, leaveOut, takeBack) => {
  const world = await openWorld();
  const { rolled } = (world.network.dice = counted(1));
  const track = await tracker(world, [ANN]);
  await world.gm.do(expose(ANN, { underwater: true }));
  await track(1, 0);
  await leaveOut(world);
  for (const round of [2, 3, 4, 5]) await track(round, 0);
  rolled.length = 0;
  await takeBack(world);
  expect(rolled).toEqual([]);
  // Her second turn under water has four dice.
  await track(6, 0);
  expect(rolled).toEqual([4]);
});
