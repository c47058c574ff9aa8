import { expect, it } from "vitest";
import { ANN, tokenOf } from "../../../../test/support/campaign.js";
import { actor, openWorld, vehicle } from "../../../../test/support/memory/cast.js";

const [MAP, CRAWLER, THUG] = ["Scene.map", "Actor.crawler", "Actor.thug"];

async function road(x) {
  const world = await openWorld({
    [MAP]: { name: "Road" },
    [CRAWLER]: vehicle("Crawler", 25),
    [THUG]: actor("Thug", { type: "npc" }),
    ...tokenOf(CRAWLER, MAP),
    ...tokenOf(ANN, MAP),
    ...tokenOf(THUG, MAP, { x }),
  });
  await world.gm.do({ type: "board", vehicle: CRAWLER, targets: [ANN] });
  return world;
}

it("rams only within Close Range", async () => {
  const ram = async (x) =>
    (await road(x)).gm.do({ type: "coriolis.ram", vehicle: CRAWLER, target: THUG, input: { pool: 3 } });
  await expect(ram(2)).resolves.toBeNull();
  await expect(ram(3)).rejects.toThrow("ramsTooFar");
});

it("keeps someone who is broken in their seat, unless the GM moves them", async () => {
  const { gm, ann, edit } = await road(2);
  await edit(ANN, { "system.hp.value": 0 });
  await expect(ann.do({ type: "leave", target: ANN })).rejects.toThrow("unableToMove");
  await gm.do({ type: "leave", target: ANN });
  expect(gm.status(CRAWLER).occupants).toEqual([]);
});

it("gives no first aid to an NPC who is marked as dead", async () => {
  const { gm, edit } = await road(2);
  await edit(THUG, { "system.hp.value": 0, "badges.defeated": true });
  await expect(gm.do({ type: "act", targets: [THUG], action: "firstAid", input: { medic: ANN } })).rejects.toThrow(
    "markedDead",
  );
});
