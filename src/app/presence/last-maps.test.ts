import { expect, it } from "vitest";
import { ANN, cardsOf, create, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { DAY, HOUR } from "../../core/time.js";

const STARS = "Scene.stars";
const DECK = "Scene.deck";
const TOWN = "Scene.town";
const COPY = `${STARS}.Token.ship.Actor.ship`;
const NEBULA = { radiation: "strong" };

/** The ship's unlinked token has been shot down to 0 Hull Points in a nebula. Ann's token is on its deck plan. */
async function shotDown({ boarded = false } = {}) {
  const world = await openWorld({
    [SHIP]: ship("Narzalus"),
    [STARS]: { name: "Stars" },
    [DECK]: { name: "Deck", active: false },
    [TOWN]: { name: "Town", active: false },
    [`${STARS}.Token.ship`]: { actor: COPY, pattern: SHIP },
    [COPY]: ship("Narzalus"),
    [`${DECK}.Token.ann`]: { actor: ANN },
  });
  const { gm, network, edit } = world;
  network.dice = always(1);
  await gm.do({ type: "markInside", scene: DECK, vessel: SHIP });
  await gm.do(expose(STARS, NEBULA));
  if (boarded) await gm.do({ type: "board", vehicle: SHIP, targets: [ANN] });
  await edit(COPY, { "system.hp.value": 0 });
  async function show(scene) {
    const patches = [STARS, DECK, TOWN].map((uuid) => ({ uuid, values: { active: uuid === scene } }));
    network.commit({ kind: "update", patches });
    await network.quiet();
  }
  const told = () =>
    cardsOf(network).flatMap(({ sections }) => sections.flatMap(({ lines }) => lines.map(({ kind }) => kind)));
  return { ...world, show, told, around: () => gm.status(ANN).conditions };
}

it("keeps a ship's damage and surroundings while play is on its deck plan", async () => {
  const { gm, show, around, told } = await shotDown();
  await show(DECK);
  await gm.do(pass(2 * HOUR));
  expect([gm.status(SHIP).hp, around(), gm.status(ANN).radiation.total]).toEqual([0, NEBULA, 2]);
  expect(told()).not.toContain("hullHolds");
});

it.each([
  ["the deck plan is shown again", ({ show }) => show(DECK)],
  ["the GM says that they are still there", ({ gm }) => gm.do({ type: "answer", choice: "stay" })],
])("keeps them through a picture, when %s", async (_, comeBack) => {
  const world = await shotDown();
  await world.show(DECK);
  await world.show(TOWN);
  expect(world.around()).toEqual({});
  await comeBack(world);
  expect(world.around()).toEqual(NEBULA);
});

it("tells the GM when a picture takes those aboard out of the hazard, and hurts nobody", async () => {
  const { gm, show, told } = await shotDown({ boarded: true });
  await show(TOWN);
  await gm.do(pass(DAY));
  expect([told().filter((kind) => kind === "offItsMap").length, gm.status(ANN).radiation.total]).toEqual([1, 0]);
});

it("leaves the map once time is passed elsewhere, unless that is undone", async () => {
  const { gm, show, around } = await shotDown();
  await show(TOWN);
  await gm.do(pass(DAY));
  await show(DECK);
  expect([around(), gm.status(SHIP).breached]).toEqual([{}, false]);
  while (gm.table.worldTime() > 0) await gm.do(UNDO);
  expect([around(), gm.status(SHIP).breached]).toEqual([NEBULA, true]);
});

it("takes one Undo to be back on it, with its crew aboard", async () => {
  const { gm, show } = await shotDown({ boarded: true });
  await show(TOWN);
  await gm.do(pass(DAY));
  await gm.do(UNDO);
  expect([gm.table.worldTime(), gm.status(SHIP).breached]).toEqual([0, true]);
});

it("leaves the map when the GM chooses another place", async () => {
  const { gm, show, around } = await shotDown();
  await show(DECK);
  await gm.do({ type: "setVessel", vessel: SHIP, place: "party" });
  await gm.do({ type: "setVessel", vessel: SHIP, place: "" });
  expect([around(), gm.status(SHIP).breached]).toEqual([{}, false]);
});

const GO_OUT = { type: "leave", target: ANN };
const GO_IN = { type: "board", vehicle: SHIP, targets: [ANN] };

it.each([
  ["no token", {}],
  ["a token", { [`${STARS}.Token.ann`]: { actor: ANN } }],
])("puts someone with %s on the last map beside the ship when they step off its deck plan", async (_, tokens) => {
  const { network, ann, gm, show, around } = await shotDown({ boarded: true });
  await create(network, tokens);
  await show(DECK);
  await ann.do(GO_OUT);
  expect([gm.status(SHIP).occupants, around()]).toEqual([[], NEBULA]);
  await ann.do(GO_IN);
  expect(gm.status(SHIP).occupants).toEqual([ANN]);
});

it("lets someone whose only token is on the last map go aboard while play is on the deck plan", async () => {
  const { network, gm, show } = await shotDown();
  const BO = "Actor.bo";
  await create(network, { [BO]: actor("Bo", { owners: ["bo"] }), [`${STARS}.Token.bo`]: { actor: BO } });
  await show(DECK);
  await network.join("bo").do({ ...GO_IN, targets: [BO] });
  expect(gm.status(SHIP).occupants).toContain(BO);
});

it("lets a player come back into a ship whose token is hidden, and tells no other of it", async () => {
  const { network, ann, gm, edit, show } = await shotDown();
  const bo = network.join("bo");
  await edit(`${STARS}.Token.ship`, { hidden: true });
  await show(DECK);
  await ann.do(GO_OUT);
  await ann.do(GO_IN);
  expect(gm.status(SHIP).occupants).toEqual([ANN]);
  expect(() => bo.status(SHIP)).toThrow();
});

it("tells the GM that an open ship has left its map, if time passes while they are asked about its deck plan", async () => {
  const { gm, show, told } = await shotDown();
  await show(DECK);
  await show(TOWN);
  expect(told()).not.toContain("offItsMap");
  await gm.do(pass(HOUR));
  expect(told()).toContain("offItsMap");
});

it("leaves its last map in a leap of the clock that is put to the GM", async () => {
  const { gm, moveClock, show, around } = await shotDown();
  await gm.do({ type: "stock", target: "party", supplies: { water: 100 } });
  await show(TOWN);
  await moveClock(40 * DAY);
  await gm.do({ type: "answer", choice: "apply" });
  await show(DECK);
  expect(around()).toEqual({});
});
