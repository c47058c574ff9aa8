// Events, forecasts, notes and secrets of places, as the GM prepares them in the console.
import { describe, expect, it } from "vitest";
import { activate, createScene, DAY, HOUR, MINUTE, openConsole, region, textOf, worldTime } from "./console-support.js";
import { createJournal, gaugesOf, openDesk, openJournal, openSchedule, takeNotices } from "./preparing-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

/** Nadira, with 7 hit points, is in the cantina. The wreck is not running. Every die shows 1. */
async function inCantina({ items, ...options } = {}) {
  const table = await openTable(options);
  const { gm } = table;
  await gm.dice([]);
  await gm.person("Nadira", { owner: "player1", items });
  await createScene(gm, "Cantina", { tokens: [["Nadira", 2, 2]] });
  await createScene(gm, "Wreck", { regions: [region("Core", [8, 2, 4, 4], { radiation: "strong" })] });
  return { ...table, desk: await openConsole(gm), conditions: async () => (await gm.status("Nadira")).conditions };
}

const eventsOn = (desk) => desk.window.getByRole("group", { name: "Timed events" });

describe("an event", () => {
  it("waits for Start, which is on People, and then repeats without stopping the time", async () => {
    const { gm, player1, desk, conditions } = await inCantina();
    const { window, row, add, close } = await openSchedule(gm, desk, "Cantina");
    await add("Flare", "in 10 minutes", "5 min", { repeats: "every 2 hours", waits: true });
    await expectText(row("Flare"), "Reminder");
    await desk.press("Extreme", row("Flare"));
    await expectText(row("Flare"), "after Start: 10 min · for 5 min · every 2 h Radiation: Extreme waits for Start");
    await close();
    await desk.tab("People");
    await desk.pass("3 d");
    expect((await gm.status("Nadira")).radiation.total).toBe(0);

    await desk.press("Start Flare");
    await expectText(eventsOn(desk), "Flare in 10 min");
    await gm.advance(12 * MINUTE);
    await expectText(eventsOn(desk), "Flare ends in 3 min");
    // Three flares of five minutes, at a point a minute.
    await desk.pass("5 h");
    expect([await worldTime(gm), (await gm.status("Nadira")).radiation.total]).toEqual([
      3 * DAY + 5 * HOUR + 12 * MINUTE,
      15,
    ]);
    await expectText(eventsOn(desk), "Flare in 58 min");
    expect(await textOf(player1.frame.locator("body"))).not.toContain("Flare");

    await desk.press("Flare");
    await desk.press("Start now", window);
    expect(await conditions()).toEqual({ radiation: "extreme" });
    await desk.press("End now", window);
    await expectText(row("Flare"), "in 2 h Start now");
    expect(await conditions()).toEqual({});
  });

  it("is played after those that were prepared before it, unless it is put before", async () => {
    const { gm, desk } = await inCantina();
    await gm.api("expose", await gm.run(() => game.scenes.getName("Wreck").uuid), { radiation: "weak" });
    const { window, row, add } = await openSchedule(gm, desk, "Wreck");
    for (const [name, begins, level] of [
      ["Storm", "18:00", "Strong"],
      ["Calm", "06:00", "None"],
      ["<b>Peak</b>", "22:00", "Extreme"],
    ]) {
      await add(name, begins, "");
      await desk.press(level, row(name));
    }
    await expectText(row("<b>Peak</b>"), "Comes 16 h after Calm");
    await gm.screenshot("schedule-prepared");
    await desk.press("Put it before", row("<b>Peak</b>"));
    await expectCount(row("<b>Peak</b>").getByRole("button", { name: "Put it before" }), 0);

    await gm.api("passTime", 200 * DAY + 12 * HOUR);
    await activate(gm, "Wreck");
    for (const [name, wait] of [
      ["Storm", "in 6 h"],
      ["<b>Peak</b>", "in 10 h"],
      ["Calm", "in 18 h"],
    ])
      await expectText(row(name), wait);
    await expectCount(window.getByRole("button", { name: "Put it before" }), 0);
  });

  it("that is a countdown asks whether it comes before a time of day that was prepared first", async () => {
    const { gm, desk } = await inCantina();
    await gm.api("expose", await gm.run(() => game.scenes.getName("Wreck").uuid), { radiation: "weak" });
    const { row, add } = await openSchedule(gm, desk, "Wreck");
    const question = gm.window("Which comes first?");
    async function answer(label) {
      await desk.press(label, question);
      await expectCount(question, 0);
    }
    await add("<b>Storm</b>", "18:00", "");
    await desk.press("Extreme", row("<b>Storm</b>"));
    await add("Easing", "10 h", "");
    await desk.press("Strong", row("Easing"));
    await expectText(question, "Easing is set for 10 h after the place begins to run");
    await gm.screenshot("schedule-question");
    await answer("After <b>Storm</b> (18:00)");
    await expectText(row("Easing"), "Comes after <b>Storm</b>. Choose…");

    // A question that is closed is not asked again, and can be answered later.
    await add("Lull", "2 h", "");
    await desk.press("Strong", row("Lull"));
    await gm.click("Close", question);
    await expectText(row("Lull"), "May come before <b>Storm</b>.");
    await desk.press("None", row("Lull"));
    await expectText(row("Lull"), "Comes after <b>Storm</b>.");
    await expectCount(question, 0);
    await gm.screenshot("schedule-countdown");
    await desk.press("Choose…", row("Lull"));
    await answer("Before <b>Storm</b> (18:00)");
    await gm.api("passTime", 200 * DAY + 19 * HOUR);
    await expectText(row("Easing"), "10 h, once the place runs");
    await activate(gm, "Wreck");
    await expectText(row("Lull"), "in 2 h");
    await expectText(row("<b>Storm</b>"), "in 23 h");
    await expectText(row("Easing"), "in 1 d 10 h");
  });

  it("has one question, which follows what another GM does and goes when the place runs", async () => {
    const { gm, gm2, desk } = await inCantina({ users: "gm,gm2,player1" });
    const STORM = "The great storm that comes up from the southern wastes and does not let go";
    const theirDesk = await openConsole(gm2);
    const theirs = await openSchedule(gm2, theirDesk, "Wreck");
    const { window, row, add } = await openSchedule(gm, desk, "Wreck");
    const [question, theirQuestion] = [gm, gm2].map((user) => user.window("Which comes first?"));
    await add(STORM, "18:00", "");
    await desk.press("Extreme", row(STORM));
    await add("Easing", "10 h", "");
    await theirs.form.getByLabel("Name").fill("Ti");
    await row("Easing").getByRole("button", { name: "Strong", exact: true }).dispatchEvent("click");
    await expectCount(theirQuestion, 1);
    await gm2.page.keyboard.type("de");
    expect(await theirs.form.getByLabel("Name").inputValue()).toBe("Tide");
    await gm.screenshot("schedule-question-long");

    await window.getByText("At all times").click();
    await desk.press("Choose…", row("Easing"));
    await desk.press(/^After The great storm/, question);
    for (const each of [question, theirQuestion]) await expectCount(each, 0);
    await desk.press("Choose…", row("Easing"));
    await expectCount(question, 1);
    await activate(gm, "Wreck");
    await expectCount(question, 0);
  });

  it("in a preset that does not say what its order means is asked about, before anything changes", async () => {
    const { gm, desk } = await inCantina();
    const event = (name, hour, radiation) => ({ name, in: hour, hour, for: null, conditions: { radiation } });
    const events = [event("Calm", 6 * HOUR, "weak"), event("<b>Storm</b>", 18 * HOUR, "extreme")];
    const presets = [{ name: "Night", conditions: { radiation: "weak" }, schedule: { day: {}, night: {}, events } }];
    await gm.api("importLibrary", JSON.stringify({ ...JSON.parse(await gm.api("exportLibrary")), presets }));
    await gm.api("passTime", 12 * HOUR);
    const cantina = await gm.run(() => game.scenes.getName("Cantina").uuid);
    const waits = async () => (await gm.api("scheduleOf", cantina)).events.map((each) => [each.name, each.in / HOUR]);
    const question = gm.window("Which comes first?");
    async function apply(answer) {
      await desk.press("Night", desk.part("Cantina"));
      await expectText(question, "The preset for Cantina lists <b>Storm</b> (18:00) after Calm (06:00)");
      await gm.screenshot("preset-question");
      await desk.press(answer, question);
      await expectCount(question, 0);
      return Object.fromEntries(await waits());
    }
    await desk.tab("Places");
    await desk.edit("Cantina");
    await expect(gm.api("applyPreset", cantina, "Night")).rejects.toThrow(
      "does not say which of its events comes first",
    );
    expect(await apply(/^Close/)).toEqual({});
    expect(await apply(/^In the order of the list/)).toEqual({ Calm: 18, "<b>Storm</b>": 30 });
    expect(await apply("Each at its own time")).toEqual({ "<b>Storm</b>": 6, Calm: 18 });

    await gm.api("savePreset", cantina, "Answered");

    // The answer goes by the hour at which it is given.
    await desk.press("Night", desk.part("Cantina"));
    for (const hours of [6, 2]) await gm.api("passTime", hours * HOUR);
    await desk.press("Each at its own time", question);
    expect(Object.fromEntries(await waits())).toEqual({ Calm: 10, "<b>Storm</b>": 22 });
    await desk.press("Answered", desk.part("Cantina"));
    expect(Object.fromEntries(await waits())).toEqual({ "<b>Storm</b>": 22, Calm: 34 });

    // Each place has a question of its own.
    await gm.api("passTime", 16 * HOUR);
    await desk.press("Night", desk.part("Cantina"));
    await desk.part("Wreck").getByRole("button", { expanded: false }).first().dispatchEvent("click");
    await desk.part("Wreck").getByRole("button", { name: "Night", exact: true }).dispatchEvent("click");
    for (const place of ["Cantina", "Wreck"]) await expectCount(question.getByText(`The preset for ${place}`), 1);
  });

  it("that is a macro's countdown follows a time of day if the macro says so", async () => {
    const { gm } = await inCantina();
    const wreck = await gm.run(() => game.scenes.getName("Wreck").uuid);
    await gm.api("schedule", wreck, { in: "18:00", conditions: { radiation: "extreme" } });
    await gm.api("schedule", wreck, { in: "10 h", keepsTime: false, conditions: { radiation: "strong" } });
    await gm.api("passTime", 19 * HOUR);
    await activate(gm, "Wreck");
    await gm.settled();
    expect((await gm.api("scheduleOf", wreck)).events).toMatchObject([{ in: 23 * HOUR }, { in: 34 * HOUR }]);
  });

  it("can lift what an earlier one brings to a place that is safe", async () => {
    const { gm, desk, conditions } = await inCantina();
    const { row, add, close } = await openSchedule(gm, desk, "Cantina");
    await add("Leak", "10 min", "");
    await desk.press("Weak", row("Leak"));
    await desk.flip("Dehydrated", row("Leak"));
    await add("Patch", "20 min", "");
    await gm.screenshot("schedule-lift");
    await desk.press("None", row("Patch"));
    await desk.press("Lift it", row("Patch"));
    await expectText(row("Patch"), "Radiation: None Dehydrated: No");
    await close();
    await desk.pass("1 h");
    expect(await conditions()).toEqual({ radiation: "weak", thirst: true });
    await desk.pass("1 h");
    expect(await conditions()).toEqual({});
  });

  it("redraws no sheet of its place as it counts down", async () => {
    const { gm } = await inCantina();
    const cantina = await gm.run(() => game.scenes.getName("Cantina").uuid);
    await gm.api("schedule", cantina, { in: "2 h", conditions: { vacuum: true } });
    await gm.run(
      () => void (game.scenes.getName("Cantina").apps.probe = { render: () => (globalThis.redrawn = true) }),
    );
    await gm.advance(5 * MINUTE);
    await gm.settled();
    expect(await gm.run(() => globalThis.redrawn)).toBeUndefined();
  });

  it("has the time left of its original in a duplicate, and all its own in an import", async () => {
    const { gm } = await inCantina();
    const placesOn = (name) =>
      gm.run((name) => {
        const scene = game.scenes.getName(name);
        return [scene.uuid, ...scene.regions.map(({ behaviors }) => behaviors.contents[0].uuid)];
      }, name);
    const minutesLeft = async (name) =>
      Promise.all((await placesOn(name)).map(async (uuid) => (await gm.api("scheduleOf", uuid)).events[0].in / MINUTE));
    for (const uuid of await placesOn("Wreck"))
      await gm.api("schedule", uuid, { in: "2 h", conditions: { vacuum: true } });
    const exported = await gm.run(() => game.scenes.getName("Wreck").toObject());
    await activate(gm, "Wreck");
    for (let ticks = 0; ticks < 3; ticks++) await gm.advance(10 * MINUTE);
    await gm.settled();
    await gm.run(async (exported) => {
      const wreck = game.scenes.getName("Wreck");
      await Scene.create({ ...wreck.toObject(), name: "Twin", active: false });
      await Scene.create({ ...exported, name: "Import" });
      await game.scenes.getName("Cantina").createEmbeddedDocuments("Region", [wreck.regions.contents[0].toObject()]);
    }, exported);
    await gm.api("passTime", 5 * MINUTE);
    expect(await Promise.all(["Wreck", "Twin", "Import"].map(minutesLeft))).toEqual([
      [85, 85],
      [90, 90],
      [120, 120],
    ]);
    const [, pasted] = await placesOn("Cantina");
    expect((await gm.api("scheduleOf", pasted)).events[0].in).toBe(90 * MINUTE);

    await gm.advance(50 * MINUTE);
    await gm.settled();
    await gm.run(async ({ flags, regions: [{ behaviors }] }) => {
      const wreck = game.scenes.getName("Wreck");
      await wreck.update({ flags });
      await wreck.regions.contents[0].updateEmbeddedDocuments("RegionBehavior", behaviors);
    }, exported);
    await gm.advance(MINUTE);
    await gm.settled();
    expect(await minutesLeft("Wreck")).toEqual([119, 119]);
  });

  it("keeps its time on a region that is switched off", async () => {
    const { gm, desk } = await inCantina();
    await activate(gm, "Wreck");
    const { add, close } = await openSchedule(gm, desk, "Core");
    await add("Meltdown", "20 min", "");
    await close();
    await desk.pass("5 min");
    await desk.flip("On", desk.part("Core"));
    await desk.pass("6 d");
    await expectText(desk.part("Core"), "Meltdown 15 min, once the place runs");
    await desk.flip("Off", desk.part("Core"));
    await expectText(desk.part("Core"), "Meltdown in 15 min");
  });

  it("counts down on the gauges of those who are there, if the GM shows it", async () => {
    const { gm, player1, player2, desk } = await inCantina({ users: "gm,player1,player2" });
    await gm.person("Tariq", { owner: "player2" });
    const { row, add } = await openSchedule(gm, desk, "Cantina");
    await add("<i>Curfew</i>", "9 h", "");
    await add("<i>Curfew</i>", "1 h", "30 min");
    await add("Raid", "2 h", "");
    const cantina = await gm.run(() => game.scenes.getName("Cantina").uuid);
    await gm.api("schedule", cantina, { name: "Deck (3)", in: "5 h", players: "shown", conditions: {} });
    await gm.click("<i>Curfew</i> (2)", row("<i>Curfew</i> (2)"));
    await desk.press("See its countdown", row("<i>Curfew</i> (2)"));
    await expectText(gaugesOf(player1), "<i>Curfew</i> 1 h");
    await expectText(gaugesOf(player1), "Deck (3) 5 h");
    await gm.advance(70 * MINUTE);
    await expectText(gaugesOf(player1), "<i>Curfew</i> ends in 20 min");
    expect(await textOf(gaugesOf(player1))).not.toContain("Raid");
    expect(await textOf(player2.frame.locator("body"))).not.toContain("Curfew");
    await desk.press("Notice it as usual", row("<i>Curfew</i> (2)"));
    await expectCount(player1.frame.getByText("Curfew"), 0);
  });
});

it("forecasts any place with the stocks that the GM has in mind, says which, and changes nothing", async () => {
  const { gm, desk, writes } = await inCantina();
  await createScene(gm, "Dunes");
  await gm.api("expose", "@Dunes", { thirst: true });
  const dunes = await desk.edit("Dunes");
  const before = (await writes()).length;
  const forecast = desk.part("Forecast");
  const place = forecast.getByRole("combobox");

  // Thirst takes a point each 12 hours.
  await desk.span.fill("3 d");
  await desk.press("Forecast here", dunes);
  await expectText(forecast, "Forecast for Dunes.");
  await expectText(desk.outlook("Nadira"), "1 of 7");
  await forecast.getByLabel("Water").pressSequentially("2 days");
  await expectText(desk.outlook("Nadira"), "Water runs out in 2 d. 0% 0% 5 of 7");
  await forecast.getByLabel("Water").fill("plenty");
  await expectText(forecast, "“plenty”");
  await forecast.getByLabel("Water").fill("");

  await desk.span.fill("2 h");
  await place.selectOption({ label: "Wreck: Core" });
  await expectText(forecast, "Forecast for Wreck, Core.");
  await expect.poll(() => desk.outlook("Nadira").locator("td").nth(-2).innerText()).toBe("2");
  expect((await writes()).length).toBe(before);

  await gm.run(async () => void (await named("Wreck").delete()));
  await expectText(forecast, "Forecast for Cantina. No harm expected in 2 h: Nadira.");
  expect(await place.inputValue()).toBe("");
});

it("keeps a place's notes as text, through a ticking calendar and Undo, and from the players", async () => {
  const { gm, gm2, player1, desk, calendar } = await inCantina({ users: "gm,gm2,player1" });
  const NOTE = "<b>Code</b> 1234\nAsk the cook";
  const notes = (await desk.edit("Cantina")).getByLabel("Notes");
  await gm.api("expose", "@Cantina", { radiation: "extreme" });
  await calendar(60);
  await notes.pressSequentially(NOTE, { delay: 60 });
  await calendar(0);
  await gm.settled();
  await desk.press("Cantina");
  await expectText(desk.part("Cantina"), "<b>Code</b> 1234");
  const theirs = (await (await openConsole(gm2)).edit("Cantina")).getByLabel("Notes");
  await expect.poll(() => theirs.inputValue()).toBe(NOTE);
  expect(await textOf(player1.frame.locator("body"))).not.toContain("1234");

  // What is too long is cut where the GM can see it, and the rest is kept.
  await theirs.click();
  await gm2.page.keyboard.press("Control+End");
  await gm2.page.keyboard.insertText("!".repeat(2000));
  await theirs.blur();
  await desk.press("Cantina");
  await expect.poll(() => notes.inputValue()).toBe(NOTE.padEnd(2000, "!"));
  await desk.press(/^Undo/);
  await expect.poll(() => theirs.inputValue()).toBe(NOTE);
});

describe("one hidden hazard", () => {
  const SUIT = { name: "Exo shell", type: "armor", system: { equipped: true, quantity: 1 } };
  const seenBy = async (player) => `${await textOf(gaugesOf(player))} ${await textOf(player.cards)}`;

  it("leaves the players their air, and tells them that they are hurt but not by what", async () => {
    const { gm, player1, desk } = await inCantina({ items: [SUIT] });
    await gm.api("defineHazard", { id: "whispers", name: "Whispers", every: "1 h", damage: 2, hidden: true });
    const cantina = await desk.edit("Cantina");
    await desk.flip("Vacuum", cantina);
    await desk.flip("Whispers", cantina);
    await expectCount(cantina.getByRole("img", { name: "Hidden from players: Whispers" }), 1);
    await expectCount(cantina.getByRole("button", { name: "Hide from players here: Whispers" }), 0);
    await desk.pass("1 h");
    await expectText(gm.cards.last(), "Whispers");
    await expectText(player1.cards.last(), "Is hurt. −2 HP");
    await expectText(gaugesOf(player1), "On oxygen");
    expect(await seenBy(player1)).not.toContain("Whispers");
  });

  it("is hidden in one place with its eye, or for as long as an event brings it", async () => {
    const { gm, player1, desk } = await inCantina();
    const cantina = await desk.edit("Cantina");
    await desk.flip("Dehydrated", cantina);
    await desk.press("Strong", cantina);
    await expectText(gaugesOf(player1), "Irradiated");
    await desk.press("Hide from players here: Radiation", cantina);
    await expect.poll(() => textOf(gaugesOf(player1))).not.toContain("Irradiated");
    await expectText(gaugesOf(player1), "Dehydrated");
    await expectCount(cantina.getByRole("img", { name: "Hidden from players: Radiation" }), 1);

    const { row, add, close } = await openSchedule(gm, desk, "Cantina");
    await add("Chill", "10 min", "2 h");
    await desk.press("Learn nothing of it", row("Chill"));
    await desk.press("1 h", row("Chill"));
    await close();
    const earlier = await player1.cards.count();
    await gm.advance(90 * MINUTE);
    expect(await gm.status("Nadira")).toMatchObject({ conditions: { cold: HOUR }, radiation: { total: 1 } });
    expect((await player1.status("Nadira")).conditions).toEqual({ thirst: true });
    const since = (await player1.cards.allInnerTexts()).slice(earlier);
    expect([...since, await textOf(gaugesOf(player1))].join()).not.toMatch(/cold|freez|radia|chill/i);

    await desk.press("Hide from players here: Radiation", cantina);
    await expectText(gaugesOf(player1), "Irradiated");
  });
});

it("lists the scene that the GM is viewing, first", async () => {
  const { gm, desk } = await inCantina();
  await createScene(gm, "Medbay", { regions: [region("Ward", [1, 1, 2, 2])] });
  await desk.tab("Places");
  const listed = () => desk.window.locator(".hh-page section").evaluateAll((all) => all.map((it) => it.ariaLabel));
  const usual = ["Cantina", "Wreck", "Core", "The party's place"];
  expect(await listed()).toEqual(usual);
  await gm.click("Medbay", gm.frame.locator("#scene-navigation"));
  await expect.poll(listed).toEqual(["Medbay", "Ward", ...usual]);
  await gm.click("Cantina", gm.frame.locator("#scene-navigation"));
  await expect.poll(listed).toEqual(usual);
});

describe("what people type", () => {
  it("is taken for an event's times", async () => {
    const { gm, desk, conditions } = await inCantina();
    await gm.api("passTime", 9 * HOUR);
    const { form, row, add, close } = await openSchedule(gm, desk, "Cantina");
    for (const [name, begins, lasts, shown] of [
      ["A", "in 10 minutes", "for good", "1 January, 09:10"],
      ["B", "3 d at 12:00", "1 h", "4 January, 12:00 · for 1 h"],
      ["C", "6 pm", "until dawn", "1 January, 18:00 · until 06:00"],
      ["D", "18:00", "", "1 January, 18:00"],
      ["E", "now", "2 h", "1 January, 09:00 · for 2 h"],
    ]) {
      await add(name, begins, lasts);
      await expectText(row(name), shown);
    }
    await desk.press("Weak", row("E"));
    await gm.advance(5 * MINUTE);
    await desk.type(row("E").getByLabel("Lasts"), "until dawn");
    await expectText(row("E"), "ends in 20 h 55 min");
    expect([await conditions(), await takeNotices(gm)]).toEqual([{ radiation: "weak" }, []]);

    // It would be over before it could be given a condition.
    await add("F", "now", "for good");
    await expectText(gm.frame.locator(".notification"), "needs a time under Lasts");
    expect(await form.getByLabel("Name").inputValue()).toBe("F");
    await close();
    await expectText(desk.part("Cantina"), "and 3 more");
  });

  it("is taken for a hazard and for the party's water, but not a name that is in use", async () => {
    const { gm, desk } = await inCantina({
      items: [{ name: "Mask, filtered", type: "gear", system: { equipped: true } }],
    });
    await gm.person("Tariq", { owner: "player1" });
    await desk.tab("Supplies");
    const water = desk.part("The party").getByLabel("Water");
    await desk.type(water, "5 days");
    await expect.poll(() => water.inputValue()).toBe("10");

    await desk.tab("Library");
    await desk.press("New hazard…");
    const form = gm.window("Hazard");
    await form.getByLabel("Name", { exact: true }).fill("Spores");
    await form.locator('[data-field="every"]').fill("every 2 hours");
    await form.getByLabel("Dice pool").fill("4d6");
    await form.getByRole("textbox", { name: "Items that protect" }).pressSequentially("Mask, filtered");
    await form.getByLabel("Notes").pressSequentially("<i>Sweet</i>");
    await desk.press("Save", form);
    await expectText(desk.window, "<i>Sweet</i>");
    await desk.press(/^Copy/);
    await desk.press("Save", form);
    await expectText(form.getByRole("alert"), "There is already one called “Spores”.");

    await gm.dice([], 6);
    for (const name of ["Nadira", "Tariq"]) await gm.api("expose", `@${name}`, { spores: true });
    await gm.api("passTime", 2 * HOUR);
    expect([(await gm.status("Nadira")).hp, (await gm.status("Tariq")).hp]).toEqual([7, 3]);
  });
});

it("plays a prepared wreck in the lived-in world, under a ticking calendar, out of order and undone", async () => {
  const { gm, player1, calendar } = await openTable({ campaign: true });
  await gm.settled();
  await gm.dice([]);
  await createJournal(gm, "Plot", "Air:", "Lever:");
  const desk = await openDesk(gm);
  const journal = await openJournal(gm, "Plot");
  await calendar(1);
  await journal.edit();
  await journal.drop((await desk.edit("Derelict")).getByRole("switch", { name: "Vacuum" }), "Air", "Restore air");
  const { window, row, add, moveAside, close } = await openSchedule(gm, desk, "Derelict");
  await add("Scuttle", "2 h", "", { waits: true });
  await desk.press("Weak", row("Scuttle"));
  await desk.press("See its countdown", row("Scuttle"));
  await moveAside();
  await journal.drop(window.getByRole("button", { name: "Start", exact: true }), "Lever");
  await close();
  await journal.save();

  // Pressed too early, it keeps its two hours for when the wreck is played.
  await journal.press("Start Scuttle");
  await expectText(gm.cards.last(), "Derelict is not running");
  await journal.press("Restore air");
  await journal.press("Restore air");
  await desk.press("+ Day");
  await expectText(journal.window, "2 h, once the place runs");
  expect(await textOf(player1.frame.locator("body"))).not.toContain("Scuttle");

  await calendar(0);
  await activate(gm, "Derelict");
  await desk.press("They have left");
  await expectText(gaugesOf(player1), "Scuttle 2 h");
  await desk.press("+ Hour");
  await expectText(gaugesOf(player1), "Scuttle 1 h");

  // A look at the old map stops it.
  await activate(gm, "Old desert");
  await calendar(60);
  await expectText(desk.window, "Uncounted time");
  await calendar(0);
  await expectText(journal.window, "1 h, once the place runs");
  await activate(gm, "Derelict");
  await desk.press("Dismiss");
  await desk.pass("3 h");
  await expectText(desk.window, "Stopped here: Scuttle begins. (Derelict)");
  expect((await player1.status("Nadira")).conditions).toEqual({ radiation: "weak" });

  await desk.press(/^Undo/);
  await expectText(gaugesOf(player1), "Scuttle 1 h");
  expect(await player1.status("Nadira")).toMatchObject({ hp: 7, radiation: { total: 0 } });
  expect((await player1.status("Nadira")).conditions).toEqual({});
});
