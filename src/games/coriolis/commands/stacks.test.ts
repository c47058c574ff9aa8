import { expect, it } from "vitest";
import { ANN, create, expose, pass, UNDO } from "../../../../test/support/campaign.js";
import { actor, openWorld } from "../../../../test/support/memory/cast.js";
import { always } from "../../../../test/support/scene.js";
import { MODULE_ID } from "../../../app/module-id.js";
import { notesOfCopy } from "../../../core/coriolis/tanks.js";
import { DAY, HOUR, MINUTE } from "../../../core/time.js";

const STACK = `${ANN}.Item.stack`;
const act = (action, input) => ({ type: "act", targets: [ANN], action, input });

async function carrying(name, quantity, conditions) {
  const world = await openWorld({ [STACK]: { name, type: "armor", system: { equipped: true, quantity } } });
  world.network.dice = always(6);
  await world.gm.do(expose(ANN, conditions));
  return { ...world, lasts: async () => (await world.gm.do(pass(DAY))).passed };
}

it("gives each suit of a stack its own 8 hours, and takes a test to change into the next", async () => {
  const { gm, ann, lasts } = await carrying("Exo shell", 3, { vacuum: true });
  expect(await lasts()).toBe(8 * HOUR);
  await ann.do(act("suitUp"));
  await gm.do(UNDO);
  await ann.do(act("suitUp"));
  expect(await lasts()).toBe(8 * HOUR);
  await ann.do(act("suitUp"));
  expect(await lasts()).toBe(8 * HOUR);
  await ann.do(act("suitUp"));
  await expect(ann.do(act("suitUp"))).rejects.toThrow("noSuitYet");
});

it("holes one suit of a stack, which stays holed while the other refills", async () => {
  const { gm, ann, lasts } = await carrying("Exo shell", 2, { vacuum: true });
  await gm.do(act("setAir", { air: "20 min" }));
  expect(await lasts()).toBe(20 * MINUTE);
  await ann.do(act("suitUp"));
  expect(await lasts()).toBe(8 * HOUR);
  await gm.do(expose(ANN, { vacuum: null }));
  await gm.do(pass(HOUR));
  await gm.do(expose(ANN, { vacuum: true }));
  expect(await lasts()).toBe(8 * HOUR);
  await ann.do(act("suitUp"));
  await expect(ann.do(act("suitUp"))).rejects.toThrow("noSuitYet");
});

it("breathes a stack of diving gear one after the other", async () => {
  const { lasts } = await carrying("Diving gear", 2, { underwater: true });
  expect(await lasts()).toBe(4 * HOUR);
});

it("hands over the full spare when a stack is split, and the used suit with the whole of it", async () => {
  const { gm, network } = await carrying("Exo shell", 2, { vacuum: true });
  await gm.do(pass(5 * HOUR));
  const notes = JSON.parse(network.documents.get(STACK).flags[MODULE_ID].notes.coriolis);
  expect(notesOfCopy(notes, 5 * HOUR, 1)).toEqual({});
  expect(notesOfCopy(notes, 5 * HOUR, 2)).toEqual({ stack: 2, air1: 3 * HOUR });
});

it("keeps a suit's air as it is while its wearer's clocks are held", async () => {
  const { gm, lasts } = await carrying("Exo shell", 1, { vacuum: true });
  await gm.do(pass(6 * HOUR));
  for (const exempt of [true, false]) await gm.do({ type: "setUp", targets: [ANN], exempt });
  expect(await lasts()).toBe(2 * HOUR);
});

it.each(["Vakuumanzug", "Traje de vacío", "Combinaison étanche", "Rymddräkt"])("knows %s as a suit", async (name) => {
  expect(await (await carrying(name, 1, { vacuum: true })).lasts()).toBe(8 * HOUR);
});

it("gives up a spare that has refilled before one that is holed", async () => {
  const { gm, ann, edit, lasts } = await carrying("Exo shell", 3, { vacuum: true });
  await lasts();
  await ann.do(act("suitUp"));
  await gm.do(act("setAir", { air: "1 min" }));
  await lasts();
  await ann.do(act("suitUp"));
  await gm.do(expose(ANN, { vacuum: null }));
  await gm.do(pass(HOUR));
  await edit(STACK, { "system.quantity": 2 });
  await gm.do(expose(ANN, { vacuum: true }));
  expect(await lasts()).toBe(8 * HOUR);
  await ann.do(act("suitUp"));
  await expect(ann.do(act("suitUp"))).rejects.toThrow("noSuitYet");
});

it("hands over the full spare when the whole stack is copied and both are then lowered", async () => {
  const { gm, network, edit } = await carrying("Exo shell", 2, { vacuum: true });
  await gm.do(act("setAir", { air: "20 min" }));
  const [BO, COPY] = ["Actor.bo", "Actor.bo.Item.copy"];
  const stack = network.documents.get(STACK);
  const coriolis = JSON.stringify(notesOfCopy(JSON.parse(stack.flags[MODULE_ID].notes.coriolis), 0, 2));
  const copy = { ...stack, flags: { [MODULE_ID]: { notes: { coriolis } } } };
  await create(network, { [BO]: actor("Bo", { owners: ["bo"] }), [COPY]: copy });
  for (const item of [STACK, COPY]) await edit(item, { "system.quantity": 1 });
  await gm.do(expose(BO, { vacuum: true }));
  expect(await gm.do(pass(DAY))).toEqual({ passed: 20 * MINUTE });
  await gm.do(expose(ANN, { vacuum: null }));
  expect(await gm.do(pass(DAY))).toEqual({ passed: 8 * HOUR - 20 * MINUTE });
});

it.each([
  ["two full spares, and not the holed suit that is worn", { air: 60, holed: true }, 3, 2, {}],
  ["a holed spare, which stays holed", { air1: 60, holed1: true }, 2, 1, { air: 60, holed: true }],
])("hands over %s", async (_, given, quantity, handed, expected) => {
  const { gm, network, edit } = await carrying("Exo shell", quantity, { thirst: true });
  const [BO, COPY] = ["Actor.bo", "Actor.bo.Item.copy"];
  const coriolis = JSON.stringify(notesOfCopy({ ...given, stack: quantity }, 0, quantity));
  const copy = { ...network.documents.get(STACK), flags: { [MODULE_ID]: { notes: { coriolis } } } };
  await create(network, { [BO]: actor("Bo", { owners: ["bo"] }), [COPY]: copy });
  await gm.do(expose(BO, { thirst: true }));
  await edit(COPY, { "system.quantity": handed });
  await gm.do(pass(MINUTE));
  expect(JSON.parse(network.documents.get(COPY).flags[MODULE_ID].notes.coriolis || "{}")).toEqual(expected);
});
