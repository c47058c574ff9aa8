import { expect, it } from "vitest";
import { activate, createScene, openConsole, token } from "./console-support.js";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const picture = (name) => `${name}${onRealSystem ? "-real" : ""}`;
const weapon = (name, system) => ({ name, type: "weapon", system: { equipped: true, ...system } });
const CARBINE = weapon("Carbine", { damage: 3, crit: { numericValue: 2 } });
const MISSILE = weapon("Missile", { damage: 2, crit: { numericValue: 1 }, explosive: true, blastPower: 8 });

/** Sabah is the player's one character, and shoots with 6 dice. The gravcraft has 20 hit points and armor 3. */
async function street(weapons = [CARBINE, MISSILE]) {
  const table = await openTable();
  const { gm, player1 } = table;
  await gm.person("Sabah", { owner: "player1", rangedcombat: 2, items: weapons });
  await gm.person("Enforcer", {
    type: "npc",
    items: [{ name: "Vest", type: "armor", system: { equipped: true, armorRating: 2 } }],
  });
  await gm.run(async () => void (await hh().createVehicle("gravcraft")));
  const tokens = ["Sabah", "Gravcraft", "Enforcer"].map((name, seat) => [name, 2 + 3 * seat, 3]);
  await createScene(gm, "Street", { tokens });
  const weaponCards = player1.frame.locator("#chat-log .chat-message", { has: player1.frame.locator(".dice-roll") });
  /** The real system asks for a modifier first, for a roll and for a prayer. */
  const unmodified = () => onRealSystem && player1.frame.locator("#coriolisModifierDialog button[value='0']").click();
  return {
    ...table,
    weaponCards,
    hp: async (name) => (await gm.status(name)).hp,
    target: (name) => token(player1, name).click({ button: "right" }),
    async fire(name, faces) {
      const fired = await weaponCards.count();
      await player1.dice(faces);
      const sheet = await player1.sheet("Sabah");
      await sheet.locator("nav [data-tab=gear]").click();
      await sheet.locator("[data-item-id]", { hasText: name }).locator(".rollable").click();
      await unmodified();
      await expectCount(weaponCards, fired + 1);
      await player1.run(() => named("Sabah").sheet.close());
    },
    async pray(faces) {
      await player1.dice(faces);
      await weaponCards.last().locator(".dice-push").click();
      await unmodified();
      await expect
        .poll(() =>
          gm.run(() => game.messages.contents.findLast(({ rolls }) => rolls.length).flags.data?.results.pushed),
        )
        .toBe(true);
    },
    async apply(title, fill) {
      await player1.click("Apply to target…", weaponCards.last());
      const form = player1.window(`Hit: ${title}`);
      await fill?.(form);
      await player1.click("Apply the hit", form);
      return form;
    },
  };
}

it("wrecks a gravcraft from the system's own weapon cards", async () => {
  const { gm, player1, weaponCards, hp, target, fire, pray, apply } = await street();
  await gm.api("board", "@Gravcraft", "@Enforcer", { driver: true });
  await gm.fight("Sabah", "Enforcer");
  await target("Gravcraft");
  const card = gm.cards.last();

  // A miss has no button until a prayer turns it. Three sixes are 3 + 2 damage, and the armor stops one.
  await fire("Carbine", []);
  await expectCount(weaponCards.getByRole("button", { name: "Apply to target…" }), 0);
  await pray([6, 6, 6]);
  await apply("Gravcraft", async (form) => {
    await expectText(form, "Carbine. Sixes: 3. Weapon Damage 3");
    await player1.screenshot(picture("hit-dialog"));
  });
  await expectText(card, "Weapon Damage 3, +2 for extra sixes. player1 asked the GM to apply this.");
  await expectCount(player1.cards.getByRole("button", { name: "Apply the hit" }), 0);
  expect(await hp("Gravcraft")).toBe(20);
  await gm.screenshot(picture("hit-to-confirm"));
  await gm.dice([6]);
  await gm.click("Apply the hit", card);
  await expectText(player1.cards.last(), "Gravcraft HP 20 → 16");
  const again = await apply("Gravcraft");
  await expectText(again, "That roll has already been applied to Gravcraft.");
  await player1.click(/close/i, again);

  // She presses with one six, and then prays for six. The GM is shown the new roll before it counts: 3 + 5.
  await gm.track("nextRound");
  await fire("Carbine", [6]);
  await apply("Gravcraft");
  await expectText(card, "Weapon Damage 3, +0 for extra sixes.");
  await pray([6, 6, 6, 6, 6]);
  await gm.click("Apply the hit", card);
  await expectText(card, "The roll has changed since the GM was asked.");
  expect(await hp("Gravcraft")).toBe(16);
  await gm.click("Apply the hit", card);
  await expectText(card, "Gravcraft HP 16 → 8");

  // Seven sixes of Blast Power 8 are 2 + 6 damage, which is all that is left.
  await fire("Missile", [6]);
  await apply("Gravcraft");
  await expectText(card, "Missile: Blast Power 8");
  await gm.dice([6, 6, 6, 6, 6, 6, 6]);
  await gm.click("Apply the hit", card);
  await expectText(player1.cards.last(), "Wrecked.");
  const cards = await gm.cards.count();
  await gm.click("Deal 8 damage to everyone aboard", card);
  await expectText(card, "Enforcer HP 7 → 0");
  expect([await gm.cards.count(), (await gm.status("Gravcraft")).wrecked]).toEqual([cards, true]);
  await gm.screenshot(picture("hit-wreck"));
  expect((await player1.cards.allInnerTexts()).join()).not.toContain("Enforcer");

  await gm.click("Undo", card);
  await expect.poll(async () => [await hp("Gravcraft"), await hp("Enforcer")]).toEqual([8, 7]);
  await expectCount(gm.cards.getByRole("button", { name: "Apply the hit" }), 1);
});

it("spends extra sixes on a critical injury for someone on foot, and lets a player take damage", async () => {
  const { gm, player1, hp, target, fire, apply } = await street();
  await target("Enforcer");
  await fire("Carbine", [6, 6, 6, 6]);
  await apply("Someone", async (form) => {
    await form.getByLabel("Critical injury").check();
    await player1.screenshot(picture("hit-critical"));
  });
  await gm.dice([6, 1, 3, 4]);
  await gm.click("Apply the hit", gm.cards.last());
  await expectText(player1.cards.last(), "Takes a critical injury.");
  expect(await hp("Enforcer")).toBe(4);

  await player1.click("Take damage…", await player1.environment("Sabah"));
  const form = player1.window("Take damage: Sabah");
  await form.getByLabel("Points").fill("2");
  await player1.click("Take damage", form);
  await expect.poll(() => hp("Sabah")).toBe(5);
  await gm.api("damage", "@Sabah", 1);
  expect(await hp("Sabah")).toBe(4);
});

it("takes back a hit and the fatal injury that it drew from the GM's table with one Undo", async () => {
  const { gm, target, fire, apply } = await street();
  await gm.run(async () => {
    const system = { fatal: true, timeLimit: "D6 hours" };
    const { name, uuid } = await Item.create({ name: "Torn artery", type: "injury", system });
    const table = await RollTable.create({
      name: "Injuries",
      results: [{ range: [11, 66], name, documentUuid: uuid }],
    });
    await game.settings.set("harsh-horizon", "injuryTable", table.uuid);
  });
  const enforcer = async () => {
    const { hp, diesAt } = await gm.status("Enforcer");
    return [hp, diesAt, await gm.run(() => named("Enforcer").items.map(({ name }) => name))];
  };
  await target("Enforcer");
  await fire("Carbine", [6, 6, 6]);
  await apply("Someone", (form) => form.getByLabel("Critical injury").check());
  await gm.dice([]);
  await gm.click("Apply the hit", gm.cards.last());
  await expect.poll(enforcer).toEqual([4, 3600, ["Vest", "Torn artery"]]);
  await gm.click("Undo", gm.cards.last());
  await expect.poll(enforcer).toEqual([7, null, ["Vest"]]);
});

it("lets an injury that a hit drew heal by itself", async () => {
  const { gm, target, fire, apply } = await street();
  await gm.run(async () => {
    const { name, uuid } = await Item.create({ name: "Cracked rib", type: "injury", system: { healTime: "2D6 days" } });
    const results = [{ range: [11, 66], name, documentUuid: uuid }];
    await game.settings.set(
      "harsh-horizon",
      "injuryTable",
      (await RollTable.create({ name: "Injuries", results })).uuid,
    );
  });
  const items = () => gm.run(() => named("Enforcer").items.map(({ name }) => name));
  await target("Enforcer");
  await fire("Carbine", [6, 6, 6]);
  await apply("Someone", (form) => form.getByLabel("Critical injury").check());
  await gm.dice([], 4);
  await gm.click("Apply the hit", gm.cards.last());
  await expectText(gm.cards, "Cracked rib heals in 8 d.");
  await gm.api("passTime", "7 d 23 h");
  expect(await items()).toEqual(["Vest", "Cracked rib"]);
  await gm.api("passTime", "1 h");
  await expect.poll(items).toEqual(["Vest"]);
});

it("takes Mind Points with a Stun weapon, and gives them back with Undo", async () => {
  const { gm, hp, target, fire, apply } = await street([weapon("Stun gun", { damage: 2, special: { 0: "Stun" } })]);
  const mind = () => gm.run(() => named("Enforcer").system.mindPoints.value);
  const before = await mind();
  await target("Enforcer");
  await fire("Stun gun", [6, 6]);
  await apply("Someone", (form) => expectText(form, "Stun: it takes Mind Points"));
  // Of 2 + 1, the vest stops one.
  await gm.dice([6]);
  await gm.click("Apply the hit", gm.cards.last());
  await expectText(gm.cards.last(), "Stun: it takes Mind Points");
  await expect.poll(mind).toBe(before - 2);
  expect(await hp("Enforcer")).toBe(7);
  await gm.click("Undo", gm.cards.last());
  await expect.poll(mind).toBe(before);
});

it("applies a weapon's features and the dialog's changes, and names each to the GM", async () => {
  const special = { 0: "Armor-piercing", 1: "Fire 3", 2: "Silent", 3: "Heavy" };
  const { gm, player1, hp, target, fire, apply } = await street([weapon("Lance", { damage: 3, special })]);
  await target("Enforcer");
  await fire("Lance", [6]);
  await apply("Someone", async (form) => {
    await form.getByLabel("Fired silently").check();
    await form.getByLabel("More damage").fill("2");
    await form.getByLabel("More armor").fill("+1");
    await player1.screenshot(picture("hit-features"));
  });
  const desk = await openConsole(gm);
  for (const shown of [gm.cards.last(), desk.window])
    for (const text of [
      "Armor-piercing: armor counts 2 less.",
      "Fire 3:",
      "Silent: 1 less damage. Damage +2. Armor +1.",
    ])
      await expectText(shown, text);

  // The damage is 3 − 1 + 2. The vest has 2 − 2 + 1 dice, so of three sixes only the first counts.
  await gm.dice([6, 6, 6]);
  await desk.press("Apply the hit");
  expect(await hp("Enforcer")).toBe(7 - 3);
  await gm.dice([], 6);
  await gm.api("passTime", 10);
  await expectText(gm.cards.last(), "6 6 6");
});

it("applies a hit from a macro, and lists it in the console until the GM answers", async () => {
  const { gm, player1, hp, fire } = await street();
  const applyHit = (user, name, input) =>
    user.run(
      ([name, input]) =>
        hh()
          .applyHit(
            game.messages.contents.findLast(({ rolls }) => rolls.length),
            named(name),
            input,
          )
          .then(() => "applied", String),
      [name, input],
    );
  await fire("Carbine", [6, 6, 6]);
  expect(await applyHit(player1, "Enforcer", { spent: 3 })).toMatch(/extra sixes/i);
  expect(await applyHit(player1, "Enforcer", { cover: "lots" })).toMatch(/cover/i);
  await applyHit(player1, "Enforcer", { spent: 1, cover: 2 });
  await applyHit(player1, "Gravcraft");
  expect([await hp("Enforcer"), await hp("Gravcraft")]).toEqual([7, 20]);

  // They wait there though their cards are deleted and their scene no longer runs.
  await gm.run(async () => {
    for (const card of game.messages.filter(({ rolls }) => !rolls.length)) await card.delete();
  });
  await createScene(gm, "Cantina");
  await activate(gm, "Cantina");
  const desk = await openConsole(gm);
  const waiting = (name) => desk.window.locator(".hh-notice", { hasText: `${name}: Carbine` });
  await expectText(waiting("Enforcer"), "Weapon Damage 3, +1 for extra sixes.");
  await expectText(waiting("Enforcer"), "player1 asked the GM to apply this.");
  await gm.screenshot(picture("hits-waiting"));
  await desk.press("Set it aside", waiting("Gravcraft"));

  // Of 3 + 1 damage, the cover stops one and the vest nothing.
  await gm.dice([6]);
  await desk.press("Apply the hit", waiting("Enforcer"));
  await expectCount(desk.window.getByRole("button", { name: "Apply the hit" }), 0);
  expect([await hp("Enforcer"), await hp("Gravcraft")]).toEqual([4, 20]);
  expect(await applyHit(gm, "Enforcer")).toContain("already been applied");
  expect([await applyHit(gm, "Gravcraft"), await hp("Gravcraft")]).toEqual(["applied", 15]);
});

it("hits one of two unlinked raiders, whose suits each keep their own air", async () => {
  const { gm, hp, target, fire, apply } = await street();
  await gm.person("Raider", { type: "npc", items: [{ name: "Exo shell", type: "armor", system: { equipped: true } }] });
  await gm.run(async () => {
    const tokens = ["Ali", "Bo"].map((name, seat) => ({ name, actorId: named("Raider").id, x: 100 * seat, y: 300 }));
    await named("Street").createEmbeddedDocuments("Token", tokens);
  });
  await gm.api("act", "@Ali", "setAir", { air: "20 min" });
  for (const name of ["Ali", "Bo"]) await gm.api("expose", `@${name}`, { vacuum: true });
  await gm.api("passTime", "5 min");
  const desk = await openConsole(gm);
  await expectText(desk.row("Ali"), "15 min");
  await expectText(desk.row("Bo"), "7 h 55 min");
  await desk.close();

  await target("Ali");
  await fire("Carbine", [6]);
  await apply("Someone");
  await gm.click("Apply the hit", gm.cards.last());
  await expect.poll(async () => [await hp("Ali"), await hp("Bo"), await hp("Raider")]).toEqual([4, 7, 7]);
});
