// Who is in play and where, as the GM sees and changes it.
import { expect, it } from "vitest";
import { activate, createScene, DAY, HOUR, openConsole, region, squareOf, textOf, token } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const conditions = async (user, name) => (await user.status(name)).conditions;

const listed = (desk, heading) => () =>
  desk.window.locator(".hh-people tbody", { hasText: heading }).locator(".hh-who .hh-link").allInnerTexts();

it("lists the party and those who wait, brings them in, and never offers a pattern", async () => {
  const { gm } = await openTable();
  await gm.person("Nadira", { owner: "player1", medicurgy: 1 });
  await gm.person("Farid");
  await gm.person("Guard", { type: "npc", medicurgy: 1 });
  await createScene(gm, "Dunes", { tokens: [["Nadira", 2, 3]] });
  await gm.api("expose", "@Dunes", { thirst: true });
  await gm.run(async () => {
    const tokens = ["Ali", "Bo"].map((name, seat) => ({ name, actorId: named("Guard").id, x: 50 * seat, y: 300 }));
    await named("Dunes").createEmbeddedDocuments("Token", tokens);
  });
  const desk = await openConsole(gm);
  const hitPoints = () => gm.run(() => ["Nadira", "Farid", "Ali", "Bo"].map((name) => hh().status(named(name)).hp));
  await expect.poll(listed(desk, "The party")).toContain("Nadira");
  await expect.poll(listed(desk, "Not in play")).toEqual(["Ali", "Bo", "Farid"]);
  await expectText(desk.window, "Waiting in a hazard, unhurt: Ali, Bo.");

  await desk.press("Include Ali");
  await expect.poll(listed(desk, "Also in play")).toEqual(["Ali"]);
  await desk.press("+ Day");
  expect(await hitPoints()).toEqual([5, 7, 5, 7]);
  await expectText(gm.cards.last(), "Waiting in a hazard, unhurt: Bo.");
  await desk.press("Include them", gm.cards.last());
  await desk.select("Ali");
  await desk.flip("In play", desk.selection);
  await desk.press("+ Day");
  expect(await hitPoints()).toEqual([3, 7, 5, 5]);

  await desk.select("Farid");
  await desk.flip("In the party", desk.selection);
  await expect.poll(listed(desk, "Not in play")).toEqual(["Ali"]);
  expect(await gm.status("Farid")).toMatchObject({ inPlay: true, conditions: {} });

  await gm.update("Nadira", { "system.hitPoints.value": 0 });
  await desk.select("Nadira");
  await gm.run(() => void canvas.scene.tokens.getName("Bo").object.control());
  await desk.press("First aid…", desk.selection);
  const medics = gm.window("Treat: Nadira").getByLabel("Medic");
  await expectText(medics, "Bo");
  expect(await textOf(medics)).not.toMatch(/Guard|Ali/);
  await expectCount(desk.row("Guard"), 0);
  await gm.run(async () => void (await hh().createVehicle("crawler")));
  for (const call of [
    ["include", "@Guard"],
    ["party", "@Guard"],
    ["board", "@Crawler", "@Guard"],
    ["ram", "@Crawler", "@Guard", { pool: 3 }],
  ])
    await expect(gm.api(...call), call[0]).rejects.toThrow("only the pattern");
});

it("asks about a scene that was left, keeps one running, and moves the party", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Desert", { tokens: [["Nadira", 2, 3]] });
  await createScene(gm, "City");
  await gm.api("expose", "@Desert", { thirst: true });
  const desk = await openConsole(gm);

  await desk.flip("Starving", await desk.edit("The party's place"));
  await expectText(gm.cards.last(), "these conditions reach nobody");
  await expectText(desk.part("The party's place"), "nobody is here");
  await desk.press("Move the party here", gm.cards.last());
  expect(await conditions(gm, "Nadira")).toEqual({ hunger: true });
  await expectText(desk.window, "Not with their tokens on Desert: Nadira.");
  await desk.press("Safe", desk.part("The party's place"));
  await desk.press("Move them there");
  expect(await conditions(gm, "Nadira")).toEqual({ thirst: true });

  await activate(gm, "City");
  await expectText(desk.window, "Held on Desert, which is not running: Nadira.");
  await desk.press("They have left");
  await desk.pass("2 d");
  expect((await gm.status("Nadira")).hp).toBe(7);
  expect(await textOf(player1.cards)).not.toMatch(/Desert/);

  const desert = await desk.edit("Desert");
  await desk.flip("Keep running", desert);
  expect(await conditions(gm, "Nadira")).toEqual({ thirst: true });
  await gm.api("undo");
  expect(await conditions(gm, "Nadira")).toEqual({});
  await desk.press("Move the party here", desert);
  await desk.press("Keep running", gm.cards.last());
  await desk.press("+ Day");
  expect((await gm.status("Nadira")).hp).toBe(5);
});

it("keeps a cabin safe in open space, and puts a token that left it back on Undo", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Wreck", { regions: [region("Cabin", [2, 2, 4, 4], {})], tokens: [["Nadira", 3, 3]] });
  await gm.dice([]);
  const desk = await openConsole(gm);
  await desk.press("Safe", await desk.edit("Cabin"));
  await desk.press("Open space", await desk.edit("Wreck"));
  await desk.press("+ Hour");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok", pending: null, radiation: { total: 0 } });

  await player1.drag("Nadira", 10, 3);
  await expectText(player1.cards.last(), "Moves into Wreck: Vacuum");
  expect((await gm.status("Nadira")).pending).toMatchObject({ kind: "vacuum" });
  await desk.press("Undo", gm.cards.last());
  expect(await squareOf(player1, "Nadira")).toEqual([3, 3]);
  await desk.press("+ Hour");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok", pending: null });
});

it.each([13, 14])("burns in passing when a player drags across fire, and not the GM (version %i)", async (version) => {
  const { gm, player1 } = await openTable({ more: `&generation=${version}` });
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Ship", { regions: [region("Fire", [5, 2, 2, 4], { flames: 6 })], tokens: [["Nadira", 9, 3]] });
  await gm.dice([6, 6]);
  await gm.drag("Nadira", 2, 3);
  expect([(await gm.status("Nadira")).hp, await gm.cards.count()]).toEqual([7, 0]);
  await player1.drag("Nadira", 9, 3);
  await expectText(player1.cards, "Passes through Fire");
  expect((await gm.status("Nadira")).hp).toBe(5);
  await gm.api("undo");
  expect([(await gm.status("Nadira")).hp, await squareOf(gm, "Nadira")]).toEqual([7, [2, 3]]);
  await expectCount(token(gm, "Nadira").getByAltText("Burning"), 0);
});

it("lets 2,001 tokens on a hazardous scene wait, refuses only to include them all, and ends the hazard", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Guard", { type: "npc" });
  await createScene(gm, "Dunes");
  await createScene(gm, "Camp");
  await gm.api("keepRunning", "@Camp");
  await gm.api("expose", "@Camp", { thirst: true });
  await gm.run(async () => {
    const tokens = Array.from({ length: 2_001 }, () => ({ name: "Extra", actorId: named("Guard").id }));
    await named("Camp").createEmbeddedDocuments("Token", tokens);
  });
  expect(await gm.api("passTime", DAY)).toEqual({ passed: DAY });
  await expectText(gm.cards, "Waiting in a hazard, unhurt: Extra × 2001.");
  await gm.click("Include them", gm.cards);
  await expect
    .poll(gm.notices)
    .toEqual([expect.stringContaining("Remove some tokens, let some wait, or end the hazard.")]);
  await gm.api("expose", "@Camp", { thirst: null });
  expect(await gm.status("Extra")).toMatchObject({ hp: 7, inPlay: false });
  expect(await conditions(gm, "Extra")).toEqual({});
});

it("counts a drag into radiation and an hour that come straight after the GM's reload", async () => {
  const { gm } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  const regions = [region("Leak", [5, 2, 3, 3], { radiation: "strong" })];
  await createScene(gm, "Ship", { regions, tokens: [["Nadira", 2, 3]] });
  await gm.reload();
  await gm.run(async (seconds) => {
    await canvas.scene.tokens.getName("Nadira").move({ x: 300, y: 150 }, { method: "dragging" });
    await game.time.advance(seconds);
  }, HOUR);
  expect((await gm.status("Nadira")).radiation.total).toBe(1);
});

it("asks the GM about 29 days of thirst that passed while the module was off", async () => {
  const first = await openTable({ users: "gm" });
  await first.gm.person("Nadira");
  await first.gm.api("expose", "@Nadira", { thirst: true });
  const off = await openTable({ users: "gm", saved: await first.database(), more: "&off" });
  await off.gm.run((seconds) => game.time.advance(seconds), 29 * DAY);

  const { gm } = await openTable({ users: "gm", saved: await off.database() });
  await expectText(gm.cards, "Uncounted time: 29 d.");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, state: "ok" });
  await gm.click("Dismiss", gm.cards);
  await gm.advance(12 * HOUR);
  expect((await gm.status("Nadira")).hp).toBe(6);
});

it.each([
  ["heals", false],
  ["Undo leaves with no clock", true],
])("brings an NPC into play for an injury that is added to him, which %s", async (_then, isUndone) => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Guide", { type: "npc" });
  await createScene(gm, "Street", { tokens: [["Guide", 2, 1]] });
  const rib = { name: "Rib", type: "injury", system: { fatal: false, healTime: "2 days" } };
  await gm.run(async (item) => void (await named("Guide").createEmbeddedDocuments("Item", [item])), rib);
  await gm.settled();
  if (isUndone) await gm.api("undo");
  await gm.api("passTime", 2 * DAY);
  expect(await gm.run(() => named("Guide").items.size)).toBe(Number(isUndone));
});
