import { expect, it } from "vitest";
import { ANN, create, expose } from "../../../test/support/campaign.js";
import { openWorld, region, vehicle } from "../../../test/support/memory/cast.js";

const CRAWLER = "Actor.crawler";
const LEAK = "Scene.deck.Region.leak.RegionBehavior.hazard";
const BOARD = { type: "board", vehicle: CRAWLER, targets: [ANN] };
const LEAVE = { type: "leave", target: ANN };

async function desert() {
  const world = await openWorld({
    "Scene.deck": { name: "Desert" },
    "Scene.garage": { name: "Garage", active: false },
    [LEAK]: region("Leak", {}),
    [CRAWLER]: vehicle("Crawler", 25, { owners: ["ann"] }),
  });
  await world.gm.do(expose("Scene.deck", { thirst: true }));
  await world.gm.do(expose(LEAK, { radiation: "weak" }));
  return world;
}

it.each([
  ["has no token", {}],
  ["stands on a map that is not running", { "Scene.garage.Token.crawler": { actor: CRAWLER } }],
])("getting in and out of a vehicle that %s leaves someone in the desert", async (_where, tokens) => {
  const { gm, ann, edit, network } = await desert();
  await create(network, tokens);
  await edit(ANN, { token: {} });
  for (const command of [BOARD, LEAVE]) {
    await gm.do(command);
    expect(ann.status(ANN).conditions).toEqual({ thirst: true });
  }
});

it.each([
  ["has no token", null],
  ["left her token where she got in", {}],
])("someone who %s gets out where the vehicle has driven to", async (_how, token) => {
  const { gm, ann, edit } = await desert();
  await edit(ANN, { token });
  await edit(CRAWLER, { token: {} });
  await gm.do(BOARD);
  await edit(CRAWLER, { token: { x: 500, behaviours: [LEAK] } });
  const conditions = { thirst: true, radiation: "weak" };
  expect(ann.status(ANN).conditions).toEqual(conditions);
  ann.network.regionsAt = (_token, { x }) => ({ behaviours: x === 500 ? [LEAK] : [] });
  await ann.do(LEAVE);
  expect(ann.status(ANN).conditions).toEqual(conditions);
});

it.each([true, false])("a player cannot get into a vehicle on another map (kept running: %s)", async (keep) => {
  const { gm, ann, edit, network } = await desert();
  await create(network, { "Scene.garage.Token.crawler": { actor: CRAWLER } });
  await gm.do({ type: "keepRunning", scene: "Scene.garage", keep });
  await edit(ANN, { token: {} });
  await expect(ann.do(BOARD)).rejects.toMatchObject({ code: "vehicleElsewhere" });
  expect(ann.status(ANN).conditions).toEqual({ thirst: true });
});

it("only the GM can put someone who is broken into a vehicle", async () => {
  const { gm, ann, edit } = await desert();
  await edit(ANN, { "system.hp.value": 0 });
  await expect(ann.do(BOARD)).rejects.toMatchObject({ code: "unableToMove" });
  await gm.do(BOARD);
  expect(gm.status(CRAWLER).occupants).toEqual([ANN]);
});

it("someone with no token gets into a vehicle on the active map once the GM has put them there", async () => {
  const { gm, ann, edit } = await desert();
  await edit(CRAWLER, { token: {} });
  const board = { type: "board", vehicle: CRAWLER, targets: [ANN] };
  await expect(ann.do(board)).rejects.toMatchObject({ code: "vehicleElsewhere" });
  await gm.do({ type: "moveParty", place: "Scene.deck" });
  await ann.do(board);
  expect(gm.status(CRAWLER).occupants).toEqual([ANN]);
});
