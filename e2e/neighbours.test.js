// Among other packages, each with a habit of a real one (sandbox/SOURCES.md, 16).
import { expect, it } from "vitest";
import { DAY, HOUR, openConsole, worldTime } from "./console-support.js";
import { onScreen } from "./support/screen.js";
import { expectCount, expectText, openTable } from "./support/table.js";

it("reads the date of a calendar that counts its days and months from one", async () => {
  const { gm } = await openTable({ users: "gm", more: "&neighbour=seasons" });
  const today = (await openConsole(gm)).window.locator("time");
  await expectText(today, "1 January, 00:00");
  await gm.api("passTime", 33 * DAY + 6 * HOUR);
  await expectText(today, "3 February, 06:00");
});

it("keeps the length of a round when a calendar sets its own", async () => {
  const { gm } = await openTable({ users: "gm", more: "&neighbour=calendaria" });
  await expect.poll(() => gm.run(() => CONFIG.time.roundTime)).toBe(6);
  await gm.person("Nadira");
  await gm.fight("Nadira");
  const start = await worldTime(gm);
  await gm.track("nextRound");
  await gm.track("nextRound");
  expect((await worldTime(gm)) - start).toBe(2 * 10);
});

it("draws its fields beside another package's Handlebars helpers of the same names", async () => {
  const { gm } = await openTable({ users: "gm", more: "&neighbour=helpers" });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { thirst: true });
  const desk = await openConsole(gm);
  await expectText(desk.row("Nadira"), "Dehydrated");
  await desk.press("+ Hour");
  expect(await worldTime(gm)).toBe(HOUR);
});

it("reads switches and keeps what is typed in a detached window", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  for (const name of ["Nadira", "Farid"]) await gm.person(name);
  await openConsole(gm);
  await gm.run(() => sandbox.detach(foundry.applications.instances.get("harsh-horizon-console")));
  const detached = page.frame("detached");
  const pick = (name) => detached.getByRole("checkbox", { name: `Select ${name}`, exact: true });
  await pick("Nadira").check();
  await pick("Farid").check();
  await pick("Farid").uncheck();
  const thirst = detached.getByRole("switch", { name: "Dehydrated" });
  const isThirsty = async (name) => (await gm.status(name)).conditions.thirst === true;
  await thirst.click();
  await expect.poll(() => Promise.all(["Nadira", "Farid"].map(isThirsty))).toEqual([true, false]);

  const span = detached.getByLabel("Time to pass");
  await span.focus();
  for (const key of "1,5 h") {
    await page.keyboard.type(key);
    await gm.advance(30);
  }
  expect(await span.evaluate((field) => [field.value, field === field.ownerDocument.activeElement])).toEqual([
    "1,5 h",
    true,
  ]);
  await thirst.click();
  await expect.poll(() => isThirsty("Nadira")).toBe(false);
});

it("takes an unticked box in a detached form as unticked", async () => {
  const { gm, page } = await openTable({ users: "gm" });
  const desk = await openConsole(gm);
  await desk.tab("Library");
  await desk.press("New hazard…");
  const id = await gm.window("Hazard").getAttribute("id");
  await gm.run((id) => sandbox.detach(foundry.applications.instances.get(id)), id);
  const form = page.frame("detached");
  await form.getByLabel("Name", { exact: true }).fill("Spores");
  await form.getByLabel("Also on entering").check();
  await form.getByRole("button", { name: "Save", exact: true }).click();
  const saved = async () => JSON.parse(await gm.api("exportLibrary")).hazards[0];
  await expect.poll(saved).toMatchObject({ name: "Spores", onEntering: true, stopsHealing: false });
});

it("keeps the foot of a window that grows on the screen", async () => {
  const { gm } = await openTable({ users: "gm" });
  for (let count = 0; count < 25; count++)
    await gm.api("defineHazard", { id: `mist${count}`, name: `Mist ${count}`, every: HOUR, damage: 1 });
  const buffer = Buffer.from((await gm.api("exportLibrary")).replaceAll("Mist", "Fog").replaceAll("mist", "fog"));
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.tab("Library");
  await desk.press("Import…");
  const window = gm.window("Import hazards and presets");
  await window.getByLabel("File").setInputFiles({ name: "fog.json", mimeType: "application/json", buffer });
  await expectText(window, "Fog 24");
  await expect.poll(() => window.evaluate((each) => each.getBoundingClientRect().bottom <= innerHeight)).toBe(true);
  await gm.screenshot("neighbours-import");
  await desk.press("Import", window);
  await expectCount(window, 0);
});
