import { expect, it } from "vitest";
import { createScene, token } from "./console-support.js";
import { expectCount, expectText, onRealSystem, openTable } from "./support/table.js";

const picture = (name) => `${name}${onRealSystem ? "-real" : ""}`;
const injury = (name) => ({
  name,
  type: "injury",
  system: { fatal: true, timeLimit: "D6 days", healTime: "2D6 days" },
});
const chosen = (form, label) => form.getByLabel(label).evaluate((select) => select.selectedOptions[0].textContent);

/** Vasil is the player's one character. He has Wits 4, Medicurgy 2 and a medkit. */
async function crew() {
  const table = await openTable({ users: "gm,player1,player2" });
  await table.gm.person("Vasil", {
    owner: "player1",
    wits: 4,
    medicurgy: 2,
    items: [{ name: "Medkit", type: "gear" }],
  });
  return table;
}

it("plays the text's medlab example with nothing typed, on a patient whose sheet is closed to the medic", async () => {
  const { gm, player1, player2 } = await crew();
  await gm.person("Sabah", { owner: "player2", medicurgy: 1 });
  await gm.person("Corsair", { type: "npc", wits: 5, medicurgy: 5 });
  await createScene(gm, "Dock", { tokens: [["Corsair", 3, 3]] });
  const medlab = { name: "Medlab", type: "shipModule", system: { enabled: true } };
  await gm.create({ name: "Narzalus", type: "ship", items: [medlab], system: { hullPoints: { value: 6, max: 6 } } });
  for (const name of ["Vasil", "Sabah"]) await gm.api("board", "@Narzalus", `@${name}`);
  await gm.update("Sabah", { "system.hitPoints.value": 0 });
  await gm.run(
    (item) => named("Sabah").createEmbeddedDocuments("Item", [item]).then(Boolean),
    injury("Punctured lung"),
  );

  // The GM is offered neither the unconscious patient nor an enemy. Her own player has no able medic.
  await gm.click("Treat…", gm.cards.last());
  expect(await gm.window("Treat: Sabah").getByLabel("Medic").locator("option").allTextContents()).toEqual(["Vasil"]);
  await expectCount(player2.cards.getByRole("button", { name: "Treat…" }), 0);

  const card = player1.cards.last();
  const form = player1.window("Treat: Sabah");
  await player1.click("Treat…", card);
  await expectText(form, "Wits 4 · Medicurgy 2 · Equipment +3 Dice: 9");
  expect(await chosen(form, "Treatment")).toBe("Save their life: Punctured lung");
  await player1.screenshot(picture("treat-dialog"));
  // One six among the nine dice saves her, and the lung then begins to heal: 2D6 shows 8 days.
  await gm.dice([6, ...Array(8).fill(1), 3, 5]);
  await player1.click("Treat", form);
  await expectText(card, "Punctured lung is no longer fatal.");
  await expectText(card, "Punctured lung heals in 8 d.");

  // First aid gains by a prayer, so its success waits.
  const sheet = await player1.environment("Vasil");
  await gm.dice([6, 6]);
  await player1.click("Treat…", sheet);
  await player1.click("Treat", form);
  await expectText(card, "A success, but Sabah is not helped until you pray or accept.");
  await expectText(player2.cards.last(), "A success. Sabah is helped once the medic prays or accepts.");
  await player1.screenshot(picture("treat-waits"));
  await player1.click("Accept", card);
  await expect.poll(() => gm.status("Sabah")).toMatchObject({ hp: 2, diesAt: null });

  // Nine dice with one six halve that.
  await gm.dice([6]);
  await player1.click("Treat…", sheet);
  await player1.click("Treat", form);
  await expectText(card, "Treated with: Medlab (+3).");
  await expectCount(card.getByRole("img", { name: "Dice: 9. Sixes: 1." }), 1);
  expect(await gm.run(() => named("Sabah").items.getName("Punctured lung").system.healTime)).toBe("4 d");

  // With the medlab switched off, his own kit is the best at hand.
  await gm.api("undo");
  await gm.run(() => named("Narzalus").items.getName("Medlab").update({ "system.enabled": false }).then(Boolean));
  await player1.settled();
  await player1.click("Treat…", sheet);
  await expectText(form, "Equipment +2 Dice: 8");
});

it("treats a stranger through their token, and names neither them nor their injury", async () => {
  const { gm, player1 } = await crew();
  await gm.person("Spy", { type: "npc", items: [injury("Poisoned blade")] });
  await createScene(gm, "Alley", {
    tokens: [
      ["Spy", 3, 3],
      ["Vasil", 2, 3],
    ],
  });
  await token(player1, "Spy").click({ button: "right" });
  const sheet = await player1.environment("Vasil");
  await player1.click("Treat the targeted token…", sheet);
  const form = player1.window("Treat: Someone");
  expect(await chosen(form, "Treatment")).toBe("Save their life: Injury 1");
  await gm.dice([6]);
  await player1.click("Treat", form);
  await expectText(player1.cards, "The treatment works.");
  await expectText(gm.cards, "Poisoned blade is no longer fatal.");
  expect((await player1.cards.allInnerTexts()).join()).not.toMatch(/Spy|Poisoned/);
});

it("refuses a medic who is in another place, and finds a lab by its switch on the ship's unlinked token", async () => {
  const { gm, player1 } = await crew();
  await gm.person("Sabah", { owner: "player2" });
  await gm.create({ name: "Narzalus", type: "ship" });
  await createScene(gm, "Dock", { tokens: [["Narzalus", 5, 5, { actorLink: false }]] });
  await gm.api("board", "@Narzalus", "@Sabah");
  await gm.update("Sabah", { "system.hitPoints.value": 0 });
  await gm.run((item) => named("Sabah").createEmbeddedDocuments("Item", [item]).then(Boolean), injury("Cut"));
  await expectText(player1.cards, "Cut");
  await expectCount(player1.cards.getByRole("button", { name: "Treat…" }), 0);
  const refusal = await player1.run(() =>
    hh()
      .act(named("Sabah"), "firstAid", { medic: named("Vasil").uuid })
      .catch(String),
  );
  expect(refusal).toContain("Vasil is not there to help.");

  await gm.run(async () => {
    const module = { name: "Sick bay", type: "shipModule", system: { enabled: true } };
    const [item] = await canvas.scene.tokens.getName("Narzalus").actor.createEmbeddedDocuments("Item", [module]);
    item.sheet.render(true);
  });
  const module = gm.window("Sick bay");
  await module.getByText("Protection: none").click();
  await module.getByRole("switch", { name: "Medlab (+3)" }).click();
  await expectText(module, "Protection: Medlab (+3)");
  await gm.screenshot(picture("module-switch"));
  await gm.api("board", "@Narzalus", "@Vasil");
  await player1.click("Treat…", await player1.environment("Vasil"));
  await expectText(player1.window("Treat: Sabah"), "Equipment +3 Dice: 9");
});

it("hands a suit over with the air that it held then, and equips it for its new owner", async () => {
  const { gm, player1 } = await crew();
  await gm.person("Sabah", {
    owner: "player2",
    items: [{ name: "Exo shell", type: "armor", system: { equipped: true } }],
  });
  await gm.person("Porter", { type: "npc" });
  await gm.api("expose", "@Sabah", { vacuum: true });
  await gm.click("Set air…", await gm.environment("Sabah"));
  const form = gm.window("Set air: Sabah");
  await form.getByLabel("Air left").fill("20 minutes");
  await gm.click("Set air", form);
  await expectText(gm.window("Sabah"), "On oxygen 20 min");
  await gm.advance(5 * 60);
  await gm.screenshot(picture("air"));

  const hand = (from, to) =>
    gm.run(
      async ([from, to]) => {
        const suit = named(from).items.getName("Exo shell");
        await named(to).createEmbeddedDocuments("Item", [
          foundry.utils.mergeObject(suit.toObject(), { system: { equipped: false } }),
        ]);
        await suit.delete();
      },
      [from, to],
    );
  await gm.dice([], 6);
  await hand("Sabah", "Porter");
  await gm.api("expose", "@Sabah", { vacuum: null });
  await gm.api("passTime", "2 h");
  await hand("Porter", "Vasil");
  await gm.api("expose", "@Vasil", { vacuum: true });
  await player1.click("Get into a suit", player1.cards.last());
  await expectText(player1.cards.last(), "Sealed in a suit.");
  await expectText(player1.frame.locator(".hh-gauge", { hasText: "On oxygen" }), "15 min");
  expect(await player1.run(() => named("Vasil").items.getName("Exo shell").system.equipped)).toBe(true);
});
