import { expect, it } from "vitest";
import { ANN, expose, extra, unlinked } from "../../../test/support/campaign.js";
import { actor, openWorld, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";

it("gives a player no EXP figure that would tell of hidden surroundings", async () => {
  const { gm, ann } = await openWorld({}, { rules: "exp" });
  await gm.do(expose(ANN, { gravity: 2 }));
  const open = ann.status(ANN);
  expect(open).toMatchObject({ conditions: { gravity: 2 }, encumbrance: expect.any(String), attributes: { con: 12 } });
  await gm.do({ type: "keepSecret", secret: true });
  const { conditions, encumbrance, attributes } = ann.status(ANN);
  expect([conditions, encumbrance, attributes]).toEqual([{}, null, { con: null, pstr: null, dex: null, mstr: null }]);
  expect(gm.status(ANN)).toEqual(open);
});

it("tells a player nothing of anyone whom their cards would not name", async () => {
  const { gm, ann } = await openWorld({
    "Scene.deck": { name: "Deck" },
    ...unlinked("Scene.deck", "lurker", { hidden: true }),
    "Actor.villain": actor("Villain", { type: "npc" }),
    "Actor.spy": actor("Spy", { owners: ["bo"], token: { hidden: true } }),
    "Actor.getaway": vehicle("Getaway", 10, { token: { hidden: true } }),
    "Actor.broken": actor("Broken", { type: "npc", hp: 0 }),
  });
  const unknown = [extra("Scene.deck", "lurker"), "Actor.villain", "Actor.spy", "Actor.getaway"];
  for (const uuid of unknown) expect(gm.status(uuid).hp).toBeGreaterThan(0);
  for (const uuid of [...unknown, "Actor.broken"])
    expect(() => ann.status(uuid)).toThrow(expect.objectContaining({ code: "notOwner", words: {} }));
});

it("leaves those whom a player does not know out of a vehicle's seats", async () => {
  const { gm, ann } = await openWorld({
    "Actor.villain": actor("Villain", { type: "npc" }),
    "Actor.cab": vehicle("Cab", 10),
  });
  await gm.do({ type: "board", vehicle: "Actor.cab", targets: ["Actor.villain"], driver: true });
  await gm.do({ type: "board", vehicle: "Actor.cab", targets: [ANN] });
  expect(ann.status("Actor.cab")).toMatchObject({ hp: 10, occupants: [ANN], driver: null });
  expect(gm.status("Actor.cab").driver).toBe("Actor.villain");
});

it("keeps another player's open roll from a player while hazards are hidden", async () => {
  const { gm, ann, network } = await openWorld({ "Actor.bo": actor("Bo", { owners: ["bo"] }) });
  network.dice = always(1);
  await gm.do(expose("Actor.bo", { vacuum: true }));
  expect(ann.status("Actor.bo").pending).toMatchObject({ kind: "vacuum" });
  await gm.do({ type: "keepSecret", secret: true });
  expect(ann.status("Actor.bo")).toMatchObject({ hp: 7, pending: null });
});

it("foretells a player no death by a hidden hazard before they are dying", async () => {
  const { gm, ann } = await openWorld({}, { rules: "exp" });
  await gm.do({ type: "keepSecret", secret: true });
  await gm.do(expose(ANN, { depth: 2 }));
  // A CON of 12 is awake for 48 seconds, and alive for 180 more.
  expect([gm.status(ANN).diesAt, ann.status(ANN).diesAt]).toEqual([228, null]);
  await gm.do({ type: "passTime", seconds: 48 });
  expect(ann.status(ANN).diesAt).toBe(228);
});
