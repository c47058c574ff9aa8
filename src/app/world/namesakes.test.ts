import { expect, it } from "vitest";
import { cardsOf, create, expose, extra, unlinked } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { DAY } from "../../core/time.js";
import { waitingNames } from "../cards/build.js";
import { readOne, readSnapshot } from "../reading/read-snapshot.js";

const MAP = "Scene.map";

/** Tokens are placed in this order, which is not that of their ids. */
async function placed(...tokens) {
  const world = await openWorld({ [MAP]: { name: "Map", active: true } });
  const ids = tokens.map((_, index) => `t${99 - index}`);
  for (const [index, { name = "Raider", hidden = false }] of tokens.entries())
    await create(world.network, {
      ...unlinked(MAP, ids[index], { name, hidden }),
      [extra(MAP, ids[index])]: actor(name, { type: "npc" }),
    });
  const uuids = ids.map((id) => extra(MAP, id));
  return { ...world, uuids, names: uuids.map((uuid) => readOne(world.gm.table, uuid).actors.get(uuid).name) };
}

const HIDDEN = { hidden: true };

it.each([
  ["as they were placed", [{}, {}, { name: "Chief" }], ["Raider 1", "Raider 2", "Chief"]],
  ["the hidden last", [HIDDEN, {}, {}], ["Raider 3", "Raider 1", "Raider 2"]],
  ["but not the only one in sight", [HIDDEN, {}], ["Raider 2", "Raider"]],
  ["around a number that the GM has given", [{}, {}, { name: "Raider 2" }], ["Raider 1", "Raider 3", "Raider 2"]],
])("numbers namesakes %s", async (_, tokens, names) => {
  expect((await placed(...tokens)).names).toEqual(names);
});

it("lists the tenth after the ninth", async () => {
  const { gm, names } = await placed(...Array(10).fill({}));
  const listed = readSnapshot(gm.table).world.people.map(({ name }) => name);
  expect(listed.filter((name) => name.startsWith("Raider"))).toEqual(names);
});

it("counts those who wait in a hazard under the name that they share", async () => {
  const { gm } = await placed(HIDDEN, HIDDEN);
  await gm.do(expose(MAP, { thirst: true }));
  expect(waitingNames(readSnapshot(gm.table))).toEqual([{ name: "Raider", count: 2 }]);
});

it("calls them so on a card", async () => {
  const { gm, network, uuids } = await placed({}, {});
  await gm.do(expose(uuids[1], { thirst: true }));
  await gm.do({ type: "passTime", seconds: DAY });
  expect(
    cardsOf(network)
      .at(-1)
      .sections.map(({ name }) => name),
  ).toEqual(["Raider 2"]);
});
