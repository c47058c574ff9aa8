import { expect, it } from "vitest";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const MARKUP = `<img src=x onerror="parent.sandbox.errors.push('markup ran')"><b>"Bold" & {name}</b>`;
const DAY = 86400;

async function failingInVacuum(options) {
  const table = await openTable(options);
  await table.gm.person("Nadira", { owner: "player1" });
  for (const user of Object.values(table).filter(({ name }) => name?.startsWith("gm"))) await user.dice([]);
  await table.gm.api("expose", "@Nadira", { vacuum: true });
  return table;
}

it("shows markup in any name as text, on sheets, cards, forms, notices and the console", async () => {
  const { gm, player1 } = await openTable();
  const items = [
    { name: MARKUP, type: "armor", system: { equipped: true, special: { a: "Thermostatic suit" } } },
    { name: MARKUP, type: "injury", system: { healTime: MARKUP } },
  ];
  await gm.person(MARKUP, { owner: "player1", medicurgy: 1, items });
  await gm.person("Bare", { owner: "player1" });
  // No sixes, so that the cold does not stop time before thirst has done harm.
  await gm.dice([]);
  await gm.api("expose", "@Bare", { cold: "1 h" });
  await gm.run(async (name) => {
    const regions = [
      {
        name,
        shapes: [{ type: "rectangle", x: 0, y: 0, width: 99, height: 99 }],
        behaviors: [{ type: "harsh-horizon.hazard", system: { conditions: { cold: "1 h", thirst: true } } }],
      },
    ];
    const scene = await Scene.create({
      name: `${name}.`,
      active: true,
      regions,
      tokens: [{ name, actorId: named(name).id, actorLink: true }],
    });
    const vehicle = await hh().createVehicle("crawler");
    await vehicle.update({ name: `${name}!`, "system.notes": name, "system.fuel": name });
    await hh().board(vehicle, named(name), { driver: true });
    await scene.createEmbeddedDocuments("Token", [{ name, actorId: vehicle.id, actorLink: true }]);
    await vehicle.sheet.render(true);
  }, MARKUP);
  await gm.api("passTime", 30 * DAY);
  await gm.person(`${MARKUP}?`, { owner: "player1", medicurgy: 1 });
  await gm.api("board", `@${MARKUP}!`, `@${MARKUP}?`);
  await gm.click("Harsh Horizon console");
  const sheet = await player1.environment(MARKUP);
  await sheet.locator(".hp-bar .bar-segment").last().click();
  await player1.click("Shorten healing…", sheet);

  await expectText(player1.cards, `Cold: protected by ${MARKUP}.`);
  await expectText(sheet, `from ${MARKUP}`);
  await expectText(player1.frame.getByLabel("Medic"), MARKUP);
  await expectText(player1.frame.getByLabel("Treatment"), MARKUP);
  await expect.poll(player1.notices).toEqual([expect.stringContaining(`${MARKUP} cannot heal`)]);
  for (const user of [gm, player1]) expect(await user.frame.locator("img[src=x], b").count()).toBe(0);
  expect(await gm.run(() => game.messages.contents.some(({ content }) => /<b>|<img src=x/.test(content)))).toBe(false);
});

it("takes no notice of a request or a card that a player forges", async () => {
  const { gm, player1, player2, writes } = await failingInVacuum({ users: "gm,player1,player2" });
  const before = (await writes()).length;
  await player2.run(() => {
    const [gm, owner] = ["gm", "player1"].map((name) => game.users.getName(name).id);
    const commands = [
      { type: "undo" },
      { type: "passTime", seconds: 60 },
      { type: "decide", targets: [named("Nadira").uuid], choice: "accept" },
    ];
    for (const [id, command] of commands.entries()) {
      for (const sender of [gm, owner])
        game.socket.emit(
          "module.harsh-horizon",
          { type: "request", id: id + sender, sender, command: { ...command, sender } },
          sender,
        );
    }
    for (const junk of [null, "undo", { type: "request" }]) game.socket.emit("module.harsh-horizon", junk);
  });
  await player2.settled();
  expect((await writes()).length).toBe(before);

  await player2.run(() =>
    ChatMessage.create({ content: "Press it", flags: game.messages.contents[0].flags }).then(() => {}),
  );
  await expectText(gm.frame.locator("#chat-log"), "Press it");
  expect([await gm.cards.count(), await player1.cards.count()]).toEqual([1, 1]);
});

it("loses no pending decision and no undo when the chat is cleared and the GM reloads", async () => {
  const table = await failingInVacuum();
  await table.gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await table.leave("gm");
  const gm = await table.join("gm");
  await gm.dice([]);
  await table.player1.click("Accept", await table.player1.environment("Nadira"));
  await expect.poll(() => gm.status("Nadira")).toMatchObject({ hp: 0 });
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await gm.api("undo");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 7, pending: { faces: [1, 1, 1] } });
});

it("applies an operation once when one GM has two windows, and goes on when the writing one closes", async () => {
  const table = await openTable({ users: "gm,gm,player1" });
  const windows = [table.gm, table["gm#2"]];
  await table.gm.person("Nadira", { owner: "player1" });
  await windows[1].api("expose", "@Nadira", { thirst: true });
  for (const window of windows) await window.advance(DAY / 2);
  expect((await table.player1.status("Nadira")).hp).toBe(5);
  await expectCount(table.player1.cards, 2);

  const writer = (await table.writes()).findLast(({ type }) => type === "ChatMessage").window;
  await table.leave(writer);
  await windows.find(({ name }) => name !== writer).advance(DAY / 2);
  expect((await table.player1.status("Nadira")).hp).toBe(4);
});

it.each([1, 2, 3, 4, 5, 6])(
  "lets a second GM finish an operation when the first drops after write %i",
  async (last) => {
    const { gm, gm2, page } = await openTable({ users: "gm,gm2" });
    await gm.person("Nadira", { strength: 1, agility: 1 });
    await gm.api("expose", "@Nadira", { thirst: true });
    await gm.settled();
    await page.evaluate(
      (left) => (sandbox.server.fault = (_operation, window) => window === "gm" && left-- === 0 && sandbox.leave("gm")),
      last,
    );
    await gm.run(() => void hh().passTime(86400));
    await expect.poll(() => gm2.run(() => game.user.isActiveGM)).toBe(true);
    expect(await gm2.status("Nadira")).toMatchObject({ hp: 0, state: "broken" });
    expect(
      await gm2.run(() => [
        game.time.worldTime,
        game.messages.size,
        named("Nadira").items.size,
        named("Nadira").effects.size,
      ]),
    ).toEqual([DAY, 1, 1, 3]);
  },
);

it("names an actor whose flags are damaged, on its sheet too, and hurts the others as before", async () => {
  const { gm } = await openTable({ users: "gm" });
  for (const name of ["Nadira", "Tariq"]) await gm.person(name);
  await gm.api("expose", "party", { thirst: true });
  await gm.update("Tariq", { "flags.harsh-horizon.coriolis": "{oops" });
  await gm.api("passTime", DAY);
  expect(await gm.notices()).toEqual([expect.stringMatching(/^Tariq: .*damaged/)]);
  await expectText(await gm.environment("Tariq"), "saved data is damaged");
  expect([(await gm.status("Nadira")).hp, await gm.run(() => named("Tariq").flags["harsh-horizon"].coriolis)]).toEqual([
    5,
    "{oops",
  ]);

  await gm.run(() =>
    named("Tariq")
      .unsetFlag("harsh-horizon", "coriolis")
      .then(() => {}),
  );
  expect(await gm.status("Tariq")).toMatchObject({ hp: 7, conditions: { thirst: true } });
});

it("tells the GM when another module vetoes a change", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.run(() => Hooks.once("preUpdateActor", () => false));
  await gm.api("passTime", DAY);
  expect(await gm.notices()).toEqual([expect.stringContaining("refuses Harsh Horizon's changes to Nadira")]);
});

it("leaves characters whole, and cards readable, when the module is switched off", async () => {
  const { gm, database } = await failingInVacuum();
  await gm.api("decide", "@Nadira", "accept");
  await gm.update("Nadira", { "system.radiation.value": 4 });
  await gm.run(() =>
    hh()
      .createVehicle("crawler")
      .then(() => {}),
  );
  await gm.settled();
  const saved = await database();

  const off = await openTable({ saved, more: "&off" });
  const sheet = await off.player1.sheet("Nadira");
  await expectText(sheet, onRealSystem ? "Vacuum exposure Fatal (1 min)" : "Vacuum exposure (fatal: 1 min)");
  await expectCount(sheet.locator(".radiation-bar .on"), 4);
  await expectText(off.player1.cards, "Nadira HP 7 → 0");
  expect(await off.database()).toEqual(saved);
});
