import { expect, it } from "vitest";
import { expectText, openTable } from "./support/table.js";

const placeTokens = (gm, pattern, ...names) =>
  gm.run(
    async ([pattern, names]) =>
      void (await Scene.create({ name: "Road", tokens: names.map((name) => ({ name, actorId: named(pattern).id })) })),
    [pattern, names],
  );

it("refuses hazards on the pattern for unlinked tokens, which would show through on all of them", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Guard", { type: "npc" });
  await placeTokens(gm, "Guard", "One", "Two");
  await expect(gm.api("expose", "@Guard", { vacuum: true })).rejects.toThrow(
    "Guard in the sidebar is only the pattern",
  );
  await expect(gm.api("act", "@Guard", "takePoint")).rejects.toThrow("only the pattern");
  await expectText(await gm.environment("Guard"), "only the pattern");
});

it("lets a token wait, and once included carry on from where its actor was", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Guard", { type: "npc" });
  await gm.api("expose", "@Guard", { thirst: true });
  await gm.advance(6 * 3600);
  await placeTokens(gm, "Guard", "One", "Two");
  await gm.api("keepRunning", "@Road");
  await gm.api("include", "@One");
  await gm.advance(18 * 3600);
  const hp = await Promise.all(["Guard", "One", "Two"].map(async (name) => (await gm.status(name)).hp));
  expect(hp).toEqual([7, 5, 7]);
});

it("does not land a ram once for each token that copies its driver", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Raider", { type: "npc", pilot: 2 });
  await gm.run(async () => {
    await hh().createVehicle("crawler");
    await hh().board(await hh().createVehicle("hovercraft"), named("Raider"), { driver: true });
  });
  await gm.dice([6]);
  await gm.api("ram", "@Hovercraft", "@Crawler");
  await placeTokens(gm, "Raider", "One", "Two");
  expect([(await gm.status("One")).pending, (await gm.status("Two")).pending]).toEqual([null, null]);
});

it("keeps a ram to one card and one Undo when the tracker closes it, with the vehicles as combatants", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", pilot: 2 });
  await gm.run(async () => {
    await hh().createVehicle("gravBike");
    await hh().board(await hh().createVehicle("crawler"), named("Nadira"), { driver: true });
  });
  await gm.fight("Crawler", "Grav bike");
  await gm.dice([6]);
  await player1.api("ram", "@Crawler", "@Grav bike");
  const cards = await gm.cards.count();
  await gm.track("nextTurn");
  expect([(await gm.status("Grav bike")).hp, await gm.cards.count()]).toEqual([3, cards]);
  await gm.api("undo");
  expect([(await gm.status("Grav bike")).hp, (await gm.status("Nadira")).pending]).toEqual([8, null]);
});
