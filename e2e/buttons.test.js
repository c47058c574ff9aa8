// Buttons that the GM drags from the console into a journal or onto the hotbar.
import { expect, it } from "vitest";
import { activate, createScene, HOUR, MINUTE, region, textOf, worldTime } from "./console-support.js";
import { createJournal, gaugesOf, openDesk, openJournal, openSchedule, takeNotices } from "./preparing-support.js";
import { onScreen } from "./support/screen.js";
import { expectCount, expectText, openTable } from "./support/table.js";

/** Nadira stands in the hold of the active scene, and the journal's page is being edited. */
async function aboard(...lines) {
  const table = await openTable();
  const { gm } = table;
  await gm.dice([]);
  await gm.person("Nadira", { owner: "player1" });
  await createScene(gm, "Hauler", { regions: [region("Hold", [1, 1, 4, 4], {})], tokens: [["Nadira", 2, 2]] });
  await createJournal(gm, "Plot", ...lines);
  const desk = await openDesk(gm);
  const journal = await openJournal(gm, "Plot");
  await journal.edit();
  const control = (name, within = desk.window, role = "button") => within.getByRole(role, { name, exact: true });
  return { ...table, desk, journal, control, conditions: async () => (await gm.status("Nadira")).conditions };
}

const hintsIn = (journal) =>
  journal.window
    .locator("[data-hh-button] button")
    .evaluateAll((all) => all.map(({ textContent, title }) => [textContent.trim(), title]));

it("makes a button of a preset, a value, a condition's name, a region's switch and a span", async () => {
  const { gm, desk, journal, control, conditions } = await aboard("Drop here");
  const hold = await desk.edit("Hold");
  await desk.type(hold.getByRole("textbox", { name: "Cold" }), "4 h");
  await hold.getByLabel("Began this long ago").fill("2 d");
  for (const each of [
    control("Desert", hold),
    control("As the scene", hold),
    control("Strong", hold),
    hold.getByText("Cold", { exact: true }),
    control("On", hold, "switch"),
    control("+ Hour"),
    control("Until dawn"),
    // With no span typed, it is no button.
    control("Pass time"),
  ])
    await journal.drop(each, "Drop here");
  await journal.save();
  await expect
    .poll(() => hintsIn(journal))
    .toEqual([
      ["Desert", "Hold: Dehydrated, By night: Cold: every 12 h, and nothing else"],
      ["As the scene", "Hold: As the scene"],
      ["Radiation: Strong", "Hold: Radiation: Strong"],
      ["Cold: every 4 h", "Hold: Cold: every 4 h"],
      ["Switch off", "Hold: Switch off"],
      ["Pass time: 1 h", "Pass time: 1 h"],
      ["Until dawn", "Pass time: until dawn"],
    ]);
  expect([await conditions(), await worldTime(gm)]).toEqual([{ cold: 4 * HOUR }, 0]);

  await desk.close();
  await journal.press("Desert");
  expect(await conditions()).toEqual({ thirst: true, cold: 12 * HOUR });
  await journal.press("As the scene");
  expect(await conditions()).toEqual({});
  await journal.press("Cold: every 4 h");
  await takeNotices(gm);
  await journal.press("Radiation: Strong");
  await expect.poll(gm.notices).toEqual(["Done. Hold: Radiation: Strong"]);
  expect(await conditions()).toEqual({ radiation: "strong", cold: 4 * HOUR });

  // One point for the hour, and none for the two days that were typed in the console.
  await journal.button("Pass time: 1 h").dblclick();
  expect([(await gm.status("Nadira")).radiation.total, await worldTime(gm)]).toEqual([1, HOUR]);
  await journal.press("Switch off");
  await journal.press("Until dawn");
  expect([await conditions(), await worldTime(gm)]).toEqual([{}, 6 * HOUR]);
  await gm.api("undo");
  await gm.api("undo");
  expect(await conditions()).toEqual({ radiation: "strong", cold: 4 * HOUR });
});

it("puts one on the hotbar, named after its place, which only a GM can press", async () => {
  const { gm, player1, desk, journal, control, conditions } = await aboard("Pull the lever: ");
  await desk.tab("Places");
  const vent = control("Vent", desk.part("Hold"));
  await journal.drop(vent, "lever", "Open the doors");
  await journal.save();
  for (const slot of ["Slot 1", "Slot 3"]) await vent.dragTo(control(slot, gm.frame));
  const slots = control("Hold: Vent", gm.frame.locator("#hotbar"));
  await expectCount(slots, 2);
  expect(await gm.run(() => game.macros.size)).toBe(1);

  await onScreen(player1);
  const theirs = await openJournal(player1, "Plot");
  await expectText(theirs.window, "Open the doors");
  expect(await theirs.window.locator("article").innerHTML()).not.toMatch(/<button|vacuum|Hauler/i);
  await player1.run(() => game.macros.contents[0].execute());
  expect([await player1.notices(), await conditions()]).toEqual([["Only a GM can do that."], {}]);

  await onScreen(gm, 1660, 900);
  await gm.dice([], 6);
  await slots.last().click();
  await expect.poll(conditions).toEqual({ vacuum: true });
});

it("starts an event's countdown once, however often it is pressed, and follows it to its end and back", async () => {
  const { gm, player1, desk, journal, control, conditions } = await aboard("The red lever:");
  const schedule = await openSchedule(gm, desk, "Hauler");
  await schedule.add("Scuttle", "5 min", "1 h", { waits: true });
  await desk.press("Weak", schedule.row("Scuttle"));
  await desk.press("See its countdown", schedule.row("Scuttle"));
  await schedule.moveAside();
  await journal.drop(control("Scuttle", schedule.window), "lever");
  await control("Start", schedule.window).dragTo(control("Slot 1", gm.frame));
  await schedule.close();
  await journal.save();
  await desk.press("Save as preset…");
  await gm.click("Save", gm.window("Save as preset"));

  const button = journal.button("Start Scuttle");
  await journal.press("Start Scuttle");
  await expectText(journal.window, "Start Scuttle in 5 min");
  expect(await button.isDisabled()).toBe(true);
  await takeNotices(gm);
  await control("Hauler: Start Scuttle", gm.frame).click();
  await expect.poll(gm.notices).toEqual(["That event has been started already."]);
  await gm.advance(2 * MINUTE);
  await expectText(journal.window, "in 3 min");
  await expectText(gaugesOf(player1), "Scuttle 3 min");
  expect(await conditions()).toEqual({});

  await gm.api("passTime", HOUR);
  await expectText(journal.window, "ends in 1 h");
  await gm.api("passTime", HOUR);
  await expectText(journal.window, "This event is over, or has been removed.");
  await gm.api("undo");
  await expectText(journal.window, "ends in 1 h");

  // The preset makes the event anew, for the next group.
  await desk.press("Hauler", desk.part("Hauler").getByRole("group", { name: "Presets" }));
  await journal.press("Start Scuttle");
  await expectText(gaugesOf(player1), "Scuttle 5 min");
});

it("starts no other event of the same name once its own is over", async () => {
  const { gm, desk, journal, control } = await aboard("The red lever:");
  const schedule = await openSchedule(gm, desk, "Hauler");
  await schedule.add("Alarm", "5 min", "1 min", { waits: true });
  await schedule.moveAside();
  await journal.drop(control("Alarm", schedule.window), "lever");
  await schedule.add("Alarm", "2 h", "1 min", { waits: true });
  await expectText(schedule.row("Alarm (2)"), "after Start: 2 h");
  await schedule.close();
  await journal.save();
  await journal.press("Start Alarm");
  await gm.advance(7 * MINUTE);
  await expectText(journal.window, "This event is over, or has been removed.");
});

it("works on a scene that is only viewed, and says when its place is gone", async () => {
  const { gm, desk, journal, control, conditions } = await aboard("Later:");
  await createScene(gm, "Wreck");
  await gm.click("Wreck", gm.frame.locator("#scene-navigation"));
  await desk.tab("Places");
  const vent = control("Vent", desk.part("Wreck"));
  await journal.drop(vent, "Later");
  await vent.dragTo(control("Slot 1", gm.frame));
  await journal.save();
  await journal.press("Vent");
  await expectText(desk.part("Wreck"), "not running Vacuum");
  expect(await conditions()).toEqual({});

  await gm.run(async () => void (await named("Wreck").delete()));
  await expectText(journal.window, "Its place is gone from this world: Wreck.");
  expect(await journal.button("Vent").isDisabled()).toBe(true);
  await takeNotices(gm);
  await control("Wreck: Vent", gm.frame).click();
  await expect.poll(gm.notices).toEqual(["Its place is gone from this world: Wreck."]);

  await createScene(gm, "Wreck");
  await journal.press("Vent");
  await expectText(desk.part("Wreck"), "not running Vacuum");
});

it("finds its scene in another world under a new id and a new name, and no copy or namesake of it", async () => {
  const { gm, desk, journal, control } = await aboard("Drop here");
  await createScene(gm, "New map");
  await gm.run(async () => void (await named("New map").view()));
  await journal.drop(control("Vent", await desk.edit("New map")), "Drop here", "Blow the lock");
  await journal.save();
  await gm.update("New map", { name: "Tomb" });
  const exported = await gm.run(() => JSON.stringify([named("Tomb"), game.journal.getName("Plot")]));
  await gm.run(async () => {
    await Scene.create({ ...named("Tomb").toObject(), name: "A copy" });
    await named("Tomb").delete();
  });
  await expectText(journal.window, "Its place is gone from this world");

  const other = (await openTable()).gm;
  await createScene(other, "New map");
  await other.run(async (exported) => {
    const [scene, entry] = JSON.parse(exported);
    await Scene.create(scene);
    await Scene.create({ ...named("Tomb").toObject(), name: "A copy" });
    await JournalEntry.create(entry);
  }, exported);
  const theirs = await openJournal(other, "Plot");
  await theirs.press("Blow the lock");
  expect(await takeNotices(other)).toEqual(["Done. Tomb: Vacuum"]);
  // A second import is like that copy, and takes over when the first has been played and deleted.
  await other.run(async () => void (await named("Tomb").delete()));
  await theirs.press("Blow the lock");
  expect(await takeNotices(other)).toEqual(["Done. A copy: Vacuum"]);
});

it("goes on with the deck plan that it was dragged from, once the ship is gone", async () => {
  const { gm, desk, journal, control, conditions } = await aboard("Drop here");
  await gm.create({ name: "Orun", type: "ship" });
  await gm.api("markInside", "@Hauler", "@Orun");
  const { window, row, add, moveAside } = await openSchedule(gm, desk, "Hauler");
  await moveAside();
  await add("Leak", "3 d", "1 h");
  await desk.press("Weak", row("Leak"));
  await journal.drop(control("Leak", window), "Drop here", "Leak");
  await gm.click("Close", window);
  await journal.drop(control("Dehydrated", desk.part("Hauler"), "switch"), "Drop here");
  await journal.save();
  await journal.press("Dehydrated");
  await gm.run(async () => void (await named("Orun").delete()));
  await gm.settled();
  await journal.press("Leak");
  expect(await conditions()).toEqual({ thirst: true, radiation: "weak" });
});

it("seals a ship that has been breached since, and leaves its leak", async () => {
  const { gm, desk, journal, control, conditions } = await aboard("Drop here");
  await gm.dice([], 6);
  await gm.create({ name: "Orun", type: "ship" });
  await gm.api("markInside", "@Hauler", "@Orun");
  await gm.api("expose", "@Orun", { radiation: "weak" });
  const deck = await desk.edit("Hauler");
  await desk.press("Vent", deck);
  await journal.drop(control("Seal", deck), "Drop here");
  await journal.save();
  await desk.press("Seal", deck);
  await gm.api("breach", "@Orun");
  expect(await conditions()).toEqual({ vacuum: true, radiation: "weak" });
  await journal.press("Seal");
  expect(await conditions()).toEqual({ radiation: "weak" });
});

it("says when the library has other rules for its hazard", async () => {
  const { gm, desk, journal, control } = await aboard("Drop here");
  const spores = { id: "spores", name: "Spores", every: "1 h", damage: 1 };
  await gm.api("defineHazard", spores);
  await journal.drop(control("Spores", await desk.edit("Hauler"), "switch"), "Drop here");
  await journal.save();
  await expect.poll(() => hintsIn(journal)).toEqual([["Spores", "Hauler: Spores"]]);
  await gm.api("defineHazard", { ...spores, damage: 5 });
  await journal.press("Spores");
  expect((await takeNotices(gm)).join()).toContain("with the rules that Spores has in your library");
});

it("asks before it passes time for a party that is held on another scene", async () => {
  const { gm, desk, journal, control } = await aboard("A night's rest:");
  await desk.press("Reactor leak", await desk.edit("Hold"));
  await journal.drop(control("+ Hour"), "rest", "Sleep");
  await journal.save();
  await createScene(gm, "A picture");
  await activate(gm, "A picture");
  await journal.press("Sleep");
  expect(await worldTime(gm)).toBe(0);
  await desk.press("Keep running", gm.window("Pass time"));
  await expect.poll(() => worldTime(gm)).toBe(HOUR);
  expect((await gm.status("Nadira")).radiation.total).toBe(1);
});

it("keeps markup in names and labels as text, and does nothing for a damaged button", async () => {
  const name = '<img src=x alt="a"> [b] {c} & 100%';
  const { gm, player1, desk, journal, control, conditions } = await aboard(
    "Dragged:",
    "Typed:",
    '@Horizon[{"type":"undo"}]{Wrong}',
    '@Horizon[{"type":"passTime","sec]{Cut short}',
  );
  await gm.api("defineHazard", { id: "odd", name, every: "1 h", damage: 1 });
  await gm.update("Hauler", { name });
  const hold = await desk.edit("Hold");
  await journal.drop(control(name, hold, "switch"), "Dragged");
  await journal.drop(control("Weak", hold), "Typed", "<b>Bold</b> &amp; more");
  await journal.save();

  await journal.press('<img src=x alt="a"> [b] (c) & 100%');
  await expect.poll(gm.notices).toContain(`Done. Hold: ${name}`);
  await journal.press("<b>Bold</b> &amp; more");
  expect(await conditions()).toEqual({ odd: true, radiation: "weak" });
  for (const label of ["Wrong", "Cut short"]) {
    expect(await journal.button(label).isDisabled()).toBe(true);
    await expectText(journal.window, `${label} This button's text is damaged.`);
  }
  await onScreen(player1);
  const theirs = await openJournal(player1, "Plot");
  await expectText(theirs.window, "<b>Bold</b> &amp; more");
  expect(await textOf(theirs.window)).not.toContain("@Horizon");
  for (const user of [gm, player1]) expect(await user.frame.locator('img[src="x"], .journal b').count()).toBe(0);
});
