import { describe, expect, it } from "vitest";
import {
  ANN,
  noticesOf,
  cardsOf,
  create,
  expose,
  extra,
  pass,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, openWorld, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { DAY, HOUR } from "../../core/time.js";
import { sectionsFor } from "../cards/card.js";
import { vesselAboard } from "../presence/whereabouts.js";
import { readOne, readSnapshot } from "../reading/read-snapshot.js";

const DECK = "Scene.deck";
const STARS = "Scene.stars";
const CABIN = `${DECK}.Region.cabin.RegionBehavior.hazard`;
const BOARD = { type: "board", vehicle: SHIP, targets: [ANN] };
const LEAVE = { type: "leave", target: ANN };
const BREACH = { type: "setVessel", vessel: SHIP, breached: true };
const SEAL = { type: "seal", vessel: SHIP };
const MARK = { type: "markInside", scene: DECK, vessel: SHIP };
const VOID = { vacuum: true, cold: HOUR, radiation: "weak" };

/** Every die shows a six, so every test against vacuum is made. */
async function withShip(documents = {}) {
  const world = await openWorld({ [SHIP]: ship("Narzalus"), ...documents });
  world.network.dice = always(6);
  await world.edit(ANN, { postedTo: SHIP });
  const told = () =>
    cardsOf(world.network)
      .at(-1)
      .sections.flatMap(({ lines }) => lines.map(({ kind }) => kind));
  return { ...world, told, around: (uuid = ANN) => world.gm.status(uuid).conditions };
}

describe("the hull", () => {
  it("keeps out the party's place until Breach, and again after Seal or Undo", async () => {
    const { gm, around } = await withShip();
    await gm.do(BOARD);
    await gm.do(expose("party", VOID));
    expect(around()).toEqual({});
    for (const closing of [SEAL, UNDO]) {
      await gm.do(BREACH);
      expect(around()).toEqual(VOID);
      await gm.do(closing);
      expect(around()).toEqual({});
    }
    await expect(gm.do(SEAL)).rejects.toMatchObject({ code: "nothingToSeal" });
  });

  it("is sealed against a scheduled vacuum, which leaves the event's cold and what is still to come", async () => {
    const { gm, around } = await withShip();
    await gm.do(BOARD);
    await gm.do({ type: "schedule", target: SHIP, in: 0, for: DAY, conditions: { vacuum: true, cold: DAY } });
    await gm.do({ type: "schedule", target: SHIP, in: HOUR, for: HOUR, conditions: { radiation: "weak" } });
    await gm.do({ ...expose(SHIP, { radiation: "strong" }), when: "night" });
    await gm.do(SEAL);
    expect(around()).toEqual({ cold: DAY });
    await gm.do(pass(HOUR));
    expect(around()).toEqual({ cold: DAY, radiation: "weak" });
    await gm.do(UNDO);
    await gm.do(UNDO);
    expect(around()).toEqual({ vacuum: true, cold: DAY, radiation: "strong" });
  });

  it.each([
    ["linked", { actor: SHIP }],
    ["unlinked", { actor: "Scene.stars.Token.ship.Actor.ship", pattern: SHIP }],
  ])("gives way at 0 Hull Points to what is around its %s token, and holds when repaired", async (_kind, token) => {
    const { gm, edit, around, told } = await withShip({
      [STARS]: { name: "Stars" },
      [`${STARS}.Token.ship`]: token,
      [token.actor]: ship("Narzalus"),
    });
    await gm.do(BOARD);
    await gm.do(expose(STARS, VOID));
    await edit(SHIP, { "system.hp.value": 0 });
    expect([around(), told()[0]]).toEqual([VOID, "holed"]);
    await expect(gm.do(SEAL)).rejects.toMatchObject({ code: "holed" });
    await edit(SHIP, { "system.hp.value": 1 });
    expect([around(), told()[0]]).toEqual([{}, "hullHolds"]);
  });

  it("gives way at 0 Hull Points on its unlinked token's own sheet, unless another token of it is whole", async () => {
    const copy = (id) => ({
      [`${STARS}.Token.${id}`]: { actor: `${STARS}.Token.${id}.Actor.ship`, pattern: SHIP },
      [`${STARS}.Token.${id}.Actor.ship`]: ship("Narzalus"),
    });
    const { gm, network, edit, around, told } = await withShip({ [STARS]: { name: "Stars" }, ...copy("first") });
    await gm.do(BOARD);
    await gm.do(expose(STARS, VOID));
    await edit(`${STARS}.Token.first.Actor.ship`, { "system.hp.value": 0 });
    expect([around(), told()[0], gm.status(SHIP).hp]).toEqual([VOID, "holed", 0]);
    await create(network, copy("second"));
    expect([around(), told()[0]]).toEqual([{}, "hullHolds"]);
  });

  it("lets in vacuum at Breach where nothing is said of the outside, but only asks at 0 Hull Points", async () => {
    const { gm, edit, around, told } = await withShip();
    await gm.do(BOARD);
    await edit(SHIP, { "system.hp.value": 0 });
    expect([around(), told()]).toEqual([{}, ["holedNowhere"]]);
    await gm.do(BREACH);
    expect(around()).toEqual({ vacuum: true });
    expect(told()).toContain("takenAsInSpace");
  });

  it("lets in only the cold of the ice world where the GM has put it", async () => {
    const { gm, around } = await withShip({ "Scene.ice": { name: "Ice", active: false } });
    await gm.do(expose("Scene.ice", { cold: HOUR }));
    await gm.do({ type: "setVessel", vessel: SHIP, place: "Scene.ice" });
    await gm.do(BOARD);
    await gm.do(BREACH);
    expect(around()).toEqual({ cold: HOUR });
    await gm.do(SEAL);
    await gm.do(LEAVE);
    expect(around()).toEqual({ cold: HOUR });
  });

  it("is no shield against its own reactor, whose leak Seal stops", async () => {
    const { gm, around, network } = await withShip();
    network.dice = always(1);
    await gm.do(BOARD);
    await gm.do(expose(SHIP, { radiation: "strong", cold: DAY }));
    await gm.do(pass(3 * HOUR));
    expect(gm.status(ANN).radiation.total).toBe(3);
    await gm.do(SEAL);
    expect(around()).toEqual({ cold: DAY });
  });

  it("is not reported again after the Undo of its giving way", async () => {
    const { gm, edit, network, moveClock } = await withShip();
    await gm.do(BOARD);
    await edit(SHIP, { "system.hp.value": 0 });
    await gm.do(UNDO);
    await moveClock(HOUR);
    expect(cardsOf(network).at(-1).undone).toBe(true);
  });

  it("is the GM's to breach", async () => {
    const { ann } = await withShip();
    for (const command of [BREACH, SEAL]) await expect(ann.do(command)).rejects.toMatchObject({ code: "gmOnly" });
  });
});

describe("a deck plan", () => {
  const deck = { [DECK]: { name: "Deck" }, [CABIN]: region("Cabin", {}), [`${DECK}.Token.ann`]: { actor: ANN } };

  it("agrees with its ship in both directions, and its regions still replace", async () => {
    const { gm, edit, around } = await withShip({ ...deck, "Actor.bo": actor("Bo", { owners: ["ann"] }) });
    await gm.do(expose(DECK, { cold: DAY }));
    await gm.do(MARK);
    await gm.do({ ...BOARD, targets: ["Actor.bo"] });
    await gm.do(expose(DECK, { radiation: "weak" }));
    await gm.do(BREACH);
    const inside = { cold: DAY, radiation: "weak", vacuum: true };
    expect([around(), around("Actor.bo"), around(SHIP)]).toEqual([inside, inside, inside]);
    expect(vesselAboard(readOne(gm.table, ANN), ANN).name).toBe("Narzalus");

    await gm.do(expose(CABIN, { vacuum: false }));
    await edit(`${DECK}.Token.ann`, { behaviours: [CABIN] });
    expect(around()).toEqual({ cold: DAY, radiation: "weak" });
  });

  it("brings those in plain sight into play when the hull gives way, and leaves the hidden", async () => {
    const others = { ...unlinked(DECK, "cook"), ...unlinked(DECK, "stowaway", { hidden: true }) };
    const { gm, edit } = await withShip({ ...deck, ...others });
    const inPlay = () => ["cook", "stowaway"].map((id) => gm.status(extra(DECK, id)).inPlay);
    await gm.do(MARK);
    await gm.do({ type: "setVessel", vessel: SHIP, inSpace: true });
    expect(inPlay()).toEqual([false, false]);
    expect(gm.status(SHIP).occupants).toEqual(expect.arrayContaining([ANN, extra(DECK, "cook")]));
    await edit(SHIP, { "system.hp.value": 0 });
    expect(inPlay()).toEqual([true, false]);
  });

  it("does not hold someone on a spacewalk, who comes back to their token", async () => {
    const { gm, ann, around } = await withShip(deck);
    await gm.do(MARK);
    await gm.do({ type: "setVessel", vessel: SHIP, inSpace: true });
    await gm.do(expose(SHIP, { radiation: "weak" }));
    await ann.do(LEAVE);
    expect(around()).toEqual({ vacuum: true });
    await ann.do(BOARD);
    expect([around(), noticesOf(gm)]).toEqual([{ radiation: "weak" }, {}]);
  });

  it("hands its schedule to the ship, so that it reaches those aboard with no token", async () => {
    const { gm, around } = await withShip({ [DECK]: { name: "Deck" } });
    await gm.do({ type: "schedule", target: DECK, in: HOUR, conditions: { cold: DAY } });
    await gm.do(MARK);
    await gm.do(BOARD);
    await gm.do(pass(2 * HOUR));
    expect(around()).toEqual({ cold: DAY });
  });

  it("copes with two ships that each stand in the other", async () => {
    const { gm, around } = await withShip({
      ...deck,
      "Actor.other": ship("Other"),
      [STARS]: { name: "Other deck" },
      [`${STARS}.Token.ship`]: { actor: SHIP },
      [`${DECK}.Token.other`]: { actor: "Actor.other" },
    });
    await gm.do(MARK);
    await gm.do({ type: "markInside", scene: STARS, vessel: "Actor.other" });
    await gm.do(expose("Actor.other", { cold: DAY }));
    await gm.do(BREACH);
    expect(around()).toEqual({ cold: DAY });
  });
});

describe("going aboard", () => {
  it("takes the crew, and neither hurts nor feeds an unused character among them", async () => {
    const { gm, network } = await withShip({ "Actor.old": actor("Old"), "Actor.mate": actor("Mate", { type: "npc" }) });
    const crew = [ANN, "Actor.old", "Actor.mate"];
    network.dice = always(1);
    await gm.do({ type: "crewAboard", vessel: SHIP, crew });
    await gm.do({ type: "stock", target: "party", supplies: { water: 7 } });
    await gm.do({ type: "stock", target: SHIP, supplies: { water: 10 } });
    await gm.do(expose(SHIP, { radiation: "weak" }));
    await gm.do(pass(2 * DAY));
    expect(crew.map((uuid) => gm.status(uuid).radiation.total)).toEqual([2, 0, 2]);
    expect(readSnapshot(gm.table).world.stocks.map(({ amounts }) => amounts.water)).toEqual([7, 6]);
    expect(cardsOf(network).at(-1).waiting).toEqual([{ name: "Old", count: 1 }]);
  });

  it("names someone who waits aboard on the card of a breach", async () => {
    const { gm, network } = await withShip({ "Actor.old": actor("Old") });
    await gm.do({ type: "crewAboard", vessel: SHIP, crew: [ANN, "Actor.old"] });
    await gm.do(BREACH);
    expect(cardsOf(network).at(-1).waiting).toEqual([{ name: "Old", count: 1 }]);
  });

  it("needs a player's character to be able, and where the ship is", async () => {
    const { gm, ann, edit, network } = await withShip({ [DECK]: { name: "Town" } });
    await edit(ANN, { "system.hp.value": 0 });
    await expect(ann.do(BOARD)).rejects.toMatchObject({ code: "unableToMove" });
    await edit(ANN, { "system.hp.value": 7, token: {} });
    await expect(ann.do(BOARD)).rejects.toMatchObject({ code: "shipElsewhere" });
    await create(network, { [`${DECK}.Token.ship`]: { actor: SHIP, x: 300 } });
    await ann.do(BOARD);
    expect(gm.status(SHIP).occupants).toEqual([ANN]);
    await ann.do(LEAVE);
    expect([gm.status(SHIP).occupants, network.documents.get(ANN).token.x]).toEqual([[], 300]);
  });

  it("leaves someone who went ashore out of the vacuum when the ship is breached later", async () => {
    const { gm, ann, around } = await withShip();
    await ann.do(BOARD);
    await ann.do(LEAVE);
    await gm.do(BREACH);
    expect(around()).toEqual({});
  });

  it("ends when a vehicle carries someone off", async () => {
    const { gm, network, around } = await withShip({ [DECK]: { name: "Desert" }, "Actor.car": vehicle("Car", 20) });
    await gm.do(expose(DECK, { cold: DAY }));
    await gm.do(BOARD);
    await gm.do({ ...BOARD, vehicle: "Actor.car" });
    expect(gm.status(SHIP).occupants).toEqual([ANN]);
    await create(network, { [`${DECK}.Token.car`]: { actor: "Actor.car" } });
    await gm.do(LEAVE);
    expect([gm.status(SHIP).occupants, around()]).toEqual([[], { cold: DAY }]);
  });

  it("ends when the ship is deleted", async () => {
    const { gm, network, around } = await withShip();
    await gm.do(BOARD);
    await gm.do(expose(SHIP, { cold: DAY }));
    network.commit({ kind: "remove", uuid: SHIP });
    await network.quiet();
    expect(around()).toEqual({});
  });
});

it("a ship that nobody in play is aboard is not read", async () => {
  const { gm } = await withShip({ "Actor.spare": ship("Spare", { owners: ["ann"], hull: 0 }) });
  await gm.do(BOARD);
  await gm.do(pass(DAY));
  expect(gm.table.built).toContain(SHIP);
  expect(gm.table.built).not.toContain("Actor.spare");
});

it("tells only their own player where the GM has put someone, under Hide from players", async () => {
  const { gm, network } = await withShip({ "Actor.car": vehicle("Car", 10) });
  await gm.do({ type: "keepSecret", secret: true });
  for (const command of [BOARD, { ...BOARD, vehicle: "Actor.car", driver: true }, LEAVE, LEAVE]) await gm.do(command);
  const toldTo = (id) =>
    cardsOf(network)
      .flatMap((card) => sectionsFor(card, { id, isGM: false }))
      .flatMap(({ lines }) => lines.map(({ kind }) => kind));
  expect(toldTo("ann")).toEqual(["cameAboard", "boarded", "tookControls", "leftVehicle", "wentAshore"]);
  expect(toldTo("bo")).toEqual([]);
});
