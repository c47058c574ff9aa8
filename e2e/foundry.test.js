// Where Foundry's two generations, or its kinds of GM, call for different handling.
import { expect, it } from "vitest";
import { expectText, openTable } from "./support/table.js";

const GUARDS = 50;

it.each([
  [13, GUARDS + 1],
  [14, 1],
])("on version %i, writes a sidebar actor and 50 unlinked tokens in %i requests", async (generation, requests) => {
  const { gm, player1, writes } = await openTable({ more: `&generation=${generation}` });
  await gm.person("Nadira");
  await gm.person("Guard", { type: "npc" });
  await gm.run(async (length) => {
    const tokens = Array.from({ length }, (_, seat) => ({ name: `Guard ${seat}`, actorId: named("Guard").id }));
    await Scene.create({ name: "Desert", tokens, active: true });
  }, GUARDS);
  await gm.api("expose", "@Desert", { thirst: true });
  await gm.api("expose", "@Nadira", { thirst: true });
  const { length } = await writes();
  await gm.api("passTime", "1 d");
  const documents = (await writes()).slice(length).filter(({ type }) => type !== "Setting" && type !== "ChatMessage");
  expect(documents).toHaveLength(requests);
  for (const [name, hp] of Object.entries({ Nadira: 5, "Guard 0": 5, "Guard 49": 5, Guard: 7 }))
    await expect.poll(() => player1.run((name) => named(name).system.hitPoints.value, name)).toBe(hp);
});

it("lets an assistant GM run the table, and hands it to a full GM who joins", async () => {
  const table = await openTable({ users: "assistant,player1,gm" });
  await table.leave("gm");
  await table.assistant.person("Nadira", { owner: "player1" });
  await table.assistant.api("expose", "@Nadira", { thirst: true });
  await table.assistant.api("passTime", "12 h");
  await table.join("gm");
  await table.assistant.api("passTime", "12 h");
  expect((await table.player1.status("Nadira")).hp).toBe(5);
  expect((await table.writes()).at(-1).window).toBe("gm");
});

it("changes nothing under an assistant who may not write settings", async () => {
  const { assistant, writes } = await openTable({ users: "assistant" });
  await assistant.person("Nadira");
  await assistant.settled();
  await assistant.run(() => game.user.update({ "permissions.SETTINGS_MODIFY": false }).then(() => {}));
  const before = await writes();
  await expect(assistant.api("passTime", 60)).rejects.toThrow("GM");
  expect(await writes()).toEqual(before);
});

it("tells players of a stranger's vehicle only once it has a token, and by the token's name", async () => {
  const { gm, player1 } = await openTable();
  await gm.create({ name: "Assassin van", type: "harsh-horizon.vehicle" });
  await gm.dice([]);
  await gm.api("damage", "@Assassin van", 1);
  await gm.run(async () => {
    const tokens = [{ name: "Van", actorId: named("Assassin van").id, actorLink: true }];
    await Scene.create({ name: "Street", tokens, active: true });
  });
  await gm.api("damage", "@Assassin van", 1);
  await expectText(player1.cards, "Van");
  expect(await player1.cards.allInnerTexts()).toEqual([expect.not.stringContaining("Assassin")]);
});

it("keeps Tab and Space from Foundry's own key bindings", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("damage", "@Nadira", 1);
  const undo = gm.cards.getByRole("button", { name: "Undo" });
  await undo.focus();
  await page.keyboard.press("Space");
  await expectText(gm.cards, "UNDONE");
});
