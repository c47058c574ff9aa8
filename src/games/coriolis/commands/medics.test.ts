import { describe, expect, it } from "vitest";
import { ANN, create, expose } from "../../../../test/support/campaign.js";
import { actor, openWorld, vehicle } from "../../../../test/support/memory/cast.js";
import { always } from "../../../../test/support/scene.js";
import { ship, SHIP } from "../../../../test/support/ship.js";
import { MODULE_ID } from "../../../app/module-id.js";
import { readSnapshot } from "../../../app/reading/read-snapshot.js";
import { personAt } from "../../../app/world/snapshot.js";
import { equipmentAtHand, medicsFor } from "./medics.js";

const [BO, CAR, DECK, MOON] = ["Actor.bo", "Actor.car", "Scene.deck", "Scene.moon"];
const GM = { id: "gm", isGM: true };
const FIRST_AID = { type: "act", targets: [BO], action: "firstAid", input: { medic: ANN } };
const board = (carrier, ...targets) => ({ type: "board", vehicle: carrier, targets });
const tokenOf = (uuid, scene) => ({ [`${scene}.Token.${uuid.split(".")[1]}`]: { actor: uuid } });

/** Ann is the medic, and Bo lies broken. The deck is the active scene. */
async function emergency(documents = {}, bo = { owners: ["bo"] }) {
  const world = await openWorld({
    [BO]: actor("Bo", bo),
    [DECK]: { name: "Deck" },
    [MOON]: { name: "Moon", active: false },
    [SHIP]: ship("Narzalus"),
    [CAR]: vehicle("Car", 10),
    ...documents,
  });
  world.network.dice = always(6);
  await world.edit(BO, { "system.hp.value": 0 });
  const now = () => readSnapshot(world.gm.table, { reach: "map", named: [BO] });
  return {
    ...world,
    offered: (user, pointedAt = []) => medicsFor(now(), user, personAt(now(), BO), pointedAt).map(({ uuid }) => uuid),
    best: () => equipmentAtHand(now(), ANN, BO)[0],
  };
}

describe("a medic who is elsewhere", () => {
  it.each([
    ["on another map", { ...tokenOf(ANN, MOON), ...tokenOf(BO, DECK) }, []],
    ["aboard a ship that is somewhere else", tokenOf(BO, DECK), [board(SHIP, ANN)]],
    ["where the GM has put her", {}, [{ type: "setUp", targets: [ANN], place: MOON }]],
    ["without a token, and so outside the patient's hazard", tokenOf(BO, DECK), [expose(DECK, { radiation: "weak" })]],
    [
      "on a spacewalk somewhere else",
      tokenOf(BO, DECK),
      [board(SHIP, ANN), { type: "setVessel", vessel: SHIP, inSpace: true }, { type: "leave", target: ANN }],
    ],
  ])("%s is not offered, and treats only at the GM's word", async (_where, documents, commands) => {
    const { gm, ann, offered } = await emergency(documents);
    for (const command of commands) await gm.do(command);
    expect([offered({ id: "ann" }, [ANN]), offered(GM), offered(GM, [ANN])]).toEqual([[], [], [ANN]]);
    await expect(ann.do(FIRST_AID)).rejects.toThrow("helperElsewhere");
    await gm.do(FIRST_AID);
    expect(gm.status(BO).hp).toBeGreaterThan(0);
  });

  it("cannot beat out flames either", async () => {
    const { gm, ann, network, edit } = await emergency({ ...tokenOf(ANN, MOON), ...tokenOf(BO, DECK) });
    await edit(BO, { "system.hp.value": 7 });
    network.dice = always(6);
    await gm.do(expose(BO, { flames: 1 }));
    await gm.do({ type: "passTime", seconds: 10 });
    await gm.do(expose(BO, { flames: null }));
    const smother = { type: "act", targets: [BO], action: "smother", input: { helper: ANN } };
    await expect(ann.do(smother)).rejects.toThrow("helperElsewhere");
  });
});

it.each([
  ["on the same map", { ...tokenOf(ANN, DECK), ...tokenOf(BO, DECK) }, [], undefined],
  ["aboard a ship that is where the patient is", {}, [board(SHIP, ANN)], undefined],
  ["in the same vehicle", { ...tokenOf(ANN, DECK), ...tokenOf(BO, MOON) }, [board(CAR, ANN, BO)], undefined],
  [
    "aboard, off the deck plan",
    tokenOf(BO, DECK),
    [{ type: "markInside", scene: DECK, vessel: SHIP }, board(SHIP, ANN)],
  ],
  [
    "with an NPC on a map that is not running, where the GM says that the medic is",
    { ...tokenOf(ANN, MOON), ...tokenOf(BO, MOON) },
    [{ type: "setUp", targets: [ANN], place: MOON }],
    { type: "npc" },
  ],
  ["with an NPC who is on no map", tokenOf(ANN, DECK), [], { type: "npc" }],
])("lets a player's medic treat %s", async (_where, documents, commands, bo = undefined) => {
  const { gm, ann, offered } = await emergency(documents, bo);
  for (const command of commands) await gm.do(command);
  expect(offered({ id: "ann" })).toEqual([ANN]);
  await ann.do(FIRST_AID);
  expect(gm.status(BO).hp).toBeGreaterThan(0);
});

describe("the equipment at hand", () => {
  const gear = (name, traits) => ({
    [`${ANN}.Item.kit`]: { name, type: "gear", system: { equipped: false }, flags: { [MODULE_ID]: { traits } } },
  });

  it.each([
    ["Doctor’s Bag", "doctorsBag"],
    ["3 M-doses", "mDose"],
    ["Advanced med kit (used)", "medkit"],
    ["Arzttasche", "doctorsBag"],
    ["Botiquin", "medkit"],
    ["Kit de traumatologie", "traumaKit"],
    ["Dose T", "tDose"],
    ["Läkarväska", "doctorsBag"],
    ["Stim dose", "improvised"],
    ["Dose mortelle", "improvised"],
    ["Armed kit", "improvised"],
  ])("knows %s as %s", async (name, kind) => {
    expect((await emergency(gear(name))).best()).toBe(kind);
  });

  it("goes by an item's switches before its name", async () => {
    expect((await emergency(gear("Grandmother's box", { traumaKit: true }))).best()).toBe("traumaKit");
    expect((await emergency(gear("Medkit", { medkit: false }))).best()).toBe("improvised");
  });

  it("has the modules on the sheet of the ship's unlinked token", async () => {
    const copy = `${DECK}.Token.ship.Actor.ship`;
    const medlab = (enabled) => [{ name: "Medlab", enabled, switches: {} }];
    const { gm, network, edit, best } = await emergency();
    await create(network, {
      [`${DECK}.Token.ship`]: { actor: copy, pattern: SHIP },
      [copy]: ship("Narzalus", { modules: medlab(true) }),
    });
    await gm.do(board(SHIP, ANN, BO));
    expect(best()).toBe("medlab");

    // The GM shows another map, and says that the ship is still on this one.
    await edit(DECK, { active: false });
    await gm.do({ type: "setVessel", vessel: SHIP, place: DECK });
    expect(best()).toBe("medlab");
    await edit(SHIP, { "system.modules": medlab(true) });
    await edit(copy, { "system.modules": medlab(false) });
    expect(best()).toBe("improvised");
  });
});
