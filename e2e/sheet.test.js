import { expect, it } from "vitest";
import { expectCount, expectText, openTable } from "./support/table.js";

const LUNG = {
  name: "Punctured lung",
  type: "injury",
  system: { fatal: true, timeLimit: "D6 days", healTime: "2D6 days" },
};
const injuries = (user, name) =>
  user.run(
    (name) =>
      named(name)
        .items.filter(({ type }) => type === "injury")
        .map((item) => ({ name: item.name, ...item.system })),
    name,
  );
const statuses = (user, name) => user.run((name) => [...named(name).statuses].sort(), name);

it("marks permanent points on the host's boxes, and lets no click erase one", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.update("Nadira", { "system.radiation.value": 14 });
  await gm.dice([6, 6, 1]);
  await gm.api("passTime", 3 * 86400);
  const sheet = await player1.sheet("Nadira");
  const boxes = sheet.locator(".radiation-bar .bar-segment");
  await expect
    .poll(() => boxes.evaluateAll((all) => all.slice(0, 3).map((box) => box.className.match(/hh-\w+/g))))
    .toEqual([["hh-permanent"], ["hh-permanent", "hh-line"], null]);
  expect(await sheet.getByRole("img", { name: "Radiation Points: 13. Permanent: 2." }).count()).toBe(1);

  await boxes.last().click();
  await expectText(sheet.locator(".radiation-bar .bar-value"), "12");
  await boxes.first().click();
  await expect.poll(player1.notices).toEqual([expect.stringContaining("Permanent Radiation Points cannot be cleared")]);
  expect(await player1.status("Nadira")).toMatchObject({ radiation: { total: 12, permanent: 2 } });
});

it("works by keyboard alone, and keeps the tab and the focus through the host's redraws", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  await gm.person("Guard", { type: "npc" });
  const sheet = await gm.sheet("Guard");
  await sheet.getByRole("tab", { name: "Environment" }).focus();
  for (const key of ["Enter", "Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expectText(sheet.locator(".hh-strip"), "Irradiated 1 d");
  await gm.settled();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expectText(sheet.locator(".hh-strip"), "Irradiated 1 h");

  const unlabelled = await sheet
    .locator(".hh :is(button, input, select)")
    .evaluateAll((all) =>
      all
        .filter((each) => !(each.ariaLabel || each.textContent.trim() || each.labels.length))
        .map((each) => each.outerHTML),
    );
  expect(unlabelled).toEqual([]);
});

it("reads a typed interval, and shows the real one again after a refusal", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  const input = (await gm.environment("Nadira")).getByRole("textbox", { name: "Cold" });
  await input.fill("4");
  await input.press("Enter");
  await expect.poll(gm.notices).toEqual(["Cold: “4” needs a unit, as in 90 min or 3d 4h."]);
  await expect.poll(() => input.inputValue()).toBe("");
  await input.fill(" 1,5 H");
  await input.press("Enter");
  await expect.poll(() => input.inputValue()).toBe("1 h 30 min");
  expect((await gm.status("Nadira")).conditions).toEqual({ cold: 5400 });
});

it("takes a point, a drink and a meal with one click each", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { thirst: true, hunger: true });
  await gm.advance(11 * 3600);
  const sheet = await gm.environment("Nadira");
  await expectText(sheet.locator(".hh-strip"), "Dehydrated 1 h Starving 1 d 13 h");
  await gm.dice([6]);
  for (const name of ["Drank", "Ate", "Take a Radiation Point"]) await gm.click(name, sheet);
  await expectText(sheet.locator(".hh-strip"), "Dehydrated 12 h Starving 2 d");
  await expect.poll(() => gm.status("Nadira")).toMatchObject({ hp: 6, radiation: { total: 1 } });
});

it("gives a fatal injury as the host's own item, with token icons, and ends its clock if the item is deleted", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.person("Nadira", { strength: 1, agility: 1 });
  await gm.api("expose", "@Nadira", { thirst: true });
  await gm.dice([3]);
  expect(await gm.api("passTime", 30 * 86400)).toEqual({ passed: 86400 });
  expect(await injuries(gm, "Nadira")).toMatchObject([{ name: "Collapse from thirst", fatal: true, timeLimit: "3 d" }]);
  expect(await statuses(gm, "Nadira")).toEqual([
    "harsh-horizon-broken",
    "harsh-horizon-dehydrated",
    "harsh-horizon-dying",
  ]);
  await gm.deleteItem(await gm.sheet("Nadira"), await gm.run(() => named("Nadira").items.contents[0].name));
  await expect.poll(() => gm.status("Nadira")).toMatchObject({ state: "broken", diesAt: null });
});

it("treats each injury from its own button on the patient's sheet", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Sabah", { owner: "player1", items: [LUNG] });
  await gm.person("Vasil", { owner: "player1", wits: 4, medicurgy: 2 });
  const sheet = await player1.environment("Sabah");
  async function treat(action, dice) {
    await gm.dice(dice);
    await player1.click(`${action}…`, sheet);
    const form = player1.window("Treat: Sabah");
    await form.getByLabel("Medic").selectOption({ label: "Vasil" });
    await form.getByLabel("Equipment").selectOption({ label: "Medlab (+3)" });
    await form.getByLabel("Modifier").fill("lots");
    await player1.click("Treat", form);
    await expectText(form.getByRole("alert"), "Modifier must be a number, not “lots”.");
    await player1.screenshot("medlab");
    await form.getByLabel("Modifier").fill("0");
    await player1.click("Treat", form);
    await expectCount(form, 0);
  }
  // After the medic's nine dice come the 2D6 days of healing.
  await treat("Save their life", [6, ...Array(8).fill(1), 3, 5]);
  await treat("Shorten healing", [6]);
  expect(await player1.cards.last().getByRole("img", { name: "Dice: 9. Sixes: 1." }).count()).toBe(1);
  expect(await injuries(gm, "Sabah")).toMatchObject([{ fatal: false, healTime: "4 d" }]);
  await gm.api("passTime", 4 * 86400);
  expect(await injuries(gm, "Sabah")).toEqual([]);
  await gm.api("undo");
  expect(await injuries(gm, "Sabah")).toMatchObject([{ name: "Punctured lung", healTime: "4 d" }]);
});

it("runs the Coriolis rules on another host, from its sheet's header", async () => {
  const { gm } = await openTable({ world: "exp", users: "gm" });
  await gm.run(() => game.settings.set("harsh-horizon", "rules", "coriolis"));
  await gm.create({ name: "Brindle", type: "character" });
  await gm.click("Environment", await gm.sheet("Brindle"));
  const panel = gm.window("Environment: Brindle");
  await gm.click("Strong", panel);
  await gm.dice([6], 1);
  await gm.advance(3600);
  expect(await gm.status("Brindle")).toMatchObject({ hp: 9, radiation: { total: 1 } });
  await panel.getByRole("switch", { name: "Vacuum" }).click();
  await expect.poll(gm.notices).toEqual(["Brindle has no number for Strength. Fill it in first."]);
});

it("rejects a macro's bad input with the field's name, and changes nothing", async () => {
  const { gm, writes } = await openTable({ users: "gm" });
  await gm.person("Nadira");
  await gm.create({ name: "Narzalus", type: "ship" });
  await gm.create({ name: "Blank", type: "npc" });
  await gm.settled();
  const before = (await writes()).length;
  const refusals = [
    [["expose", "@Nadira", { plague: true }], "“plague” is not known here"],
    [
      ["expose", "@Nadira", { thirst: true, radiation: "lots" }],
      "radiation: Radiation must be one of none, weak, strong, extreme",
    ],
    [["expose", "@Nadira", { cold: NaN }], "cold: "],
    [["expose", "@Nadira", "vacuum"], "conditions"],
    [["expose", "@Nadira", ["vacuum"]], "is not known here"],
    [["expose", null, { vacuum: true }], "actor must be a document"],
    [["protect", "@Narzalus", { vacuumSuit: true }], "Narzalus is not a person"],
    [["expose", "@Blank", { thirst: true }], "Blank has no number for Hit points"],
    [["passTime", -5], "seconds: Time cannot be negative"],
    [["passTime", "soon"], "seconds: "],
    [["forecast", Infinity], "seconds: "],
    [["decide", "@Nadira", "flee"], "choice: "],
    [["undo"], "nothing to undo"],
  ];
  for (const [call, message] of refusals) await expect(gm.api(...call)).rejects.toThrow(message);
  expect((await writes()).length).toBe(before);
});
