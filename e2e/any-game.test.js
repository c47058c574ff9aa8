// The plain rule set, and the host for dnd5e, on that system's look-alike.
import { describe, expect, it } from "vitest";
import { createScene, DAY, HOUR, openConsole, textOf, worldTime } from "./console-support.js";
import { onScreen } from "./support/screen.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const character = (name, { max = 20, con = 10, items = [], ...hp } = {}) => ({
  name,
  type: "character",
  system: { attributes: { hp: { value: max, max, ...hp } }, abilities: { con: { value: con } } },
  items,
});

const rations = (quantity, name = "Rations") => ({ name, type: "consumable", system: { quantity } });

const useRules = (gm, id) => gm.run((id) => game.settings.set("harsh-horizon", "rules", id).then(() => {}), id);

async function plainTable(options) {
  const table = await openTable({ world: "dnd5e", ...options });
  await useRules(table.gm, "plain");
  return table;
}

const attributes = (user, name) => user.run((name) => named(name).system.attributes, name);
const statusesOf = (user, name) =>
  user.run((name) => [...named(name).statuses].filter((id) => !id.includes("-")), name);
const quantities = (gm) =>
  gm.run(() => game.actors.contents.flatMap(({ items }) => items.map((each) => each.system.quantity)));

it("goes from a new world to a blizzard that is forecast, played and undone, in ten clicks or fewer", async () => {
  const { gm, player1 } = await openTable({ world: "dnd5e", greeting: true });
  await gm.create(character("Pim", { max: 200, con: 14 }), "player1");
  await onScreen(gm);
  await gm.run(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
  const greeting = gm.window("Welcome to Harsh Horizon");
  const desk = gm.window("Harsh Horizon console");
  await expectText(greeting, "The characters' stats");
  await gm.click("Plain, for any game", greeting);
  await expect.poll(() => textOf(greeting)).not.toMatch(/stats Type|PSTR/);
  await gm.screenshot("any-greeting");
  await gm.click("Places", greeting);
  await gm.click("The party's place", desk);
  await gm.click("Blizzard", desk);
  await gm.click("Forecast", desk);
  // Each hour, at +2: the cold is 2.5 on 35%, and the wind 2.5 on 50% and otherwise half, which averages 1.
  const outlook = desk.locator('.hh-forecast[aria-busy="false"] tbody tr');
  await expectText(outlook, "of 200");
  expect(Math.abs(parseFloat(await outlook.locator("td").nth(2).innerText()) - (200 - 24 * 2.625))).toBeLessThan(2);
  expect(await desk.locator(".hh-what-if option:checked").innerText()).toBe("Where the party is");
  await gm.screenshot("any-forecast");

  // The highest faces: every save is a 20, and the wind's 4 is halved.
  await gm.dice([], [20, 20]);
  await gm.click("Pass time", desk);
  await expectText(player1.cards, "Pim HP 200 → 152");
  await gm.screenshot("any-played");
  await gm.click("Undo", desk);
  await expect.poll(() => worldTime(gm)).toBe(0);
  expect(await gm.status("Pim")).toMatchObject({ hp: 200, conditions: { cold: true, bitterWind: true } });
  expect(await gm.run(() => window.clicks)).toBeLessThanOrEqual(10);
});

it("keeps EXP in a world that has not chosen, and offers no choice under Coriolis", async () => {
  const { gm } = await openTable({ world: "dnd5e", users: "gm" });
  await gm.create(character("Pim"));
  await gm.api("expose", "@Pim", { gravity: 1 });
  const coriolis = await openTable({ users: "gm", greeting: true });
  await expectText(coriolis.gm.window("Welcome to Harsh Horizon"), "Three first steps".toUpperCase());
  await expectCount(coriolis.gm.frame.getByRole("button", { name: "Plain, for any game" }), 0);
});

it.each([13, 14])("takes temporary hit points first, and writes each actor alone, in version %i", async (version) => {
  const { gm, player1 } = await plainTable({ more: `&generation=${version}` });
  await gm.create(character("Hedda", { max: 30, tempmax: 10, value: 40 }), "player1");
  await gm.create(character("Pim", { max: 12, temp: 5 }), "player1");
  await gm.api("defineHazard", { id: "hail", name: "Hail", every: HOUR, damage: 7 });
  await gm.api("expose", "party", { hail: true });
  await gm.api("passTime", HOUR);
  expect((await attributes(gm, "Pim")).hp).toMatchObject({ value: 10, temp: 0 });
  expect(await gm.run(() => window.floated.toSorted())).toEqual([
    ["Hedda", -7],
    ["Pim", -7],
  ]);
  await expectText(player1.cards, "Pim HP 12 → 10 Temp HP 5 → 0");
  await expectText((await openConsole(gm)).row("Hedda"), "33/40");
  await gm.api("undo");
  expect((await attributes(gm, "Pim")).hp).toMatchObject({ value: 12, temp: 5 });
  expect(await gm.notices()).toEqual([]);
});

it("makes a poison with a save that is picked by name, for those who fail it and for three hours", async () => {
  const { gm, player1, player2 } = await plainTable({ users: "gm,player1,player2" });
  await gm.create(character("Hedda", { con: 16 }), "player2");
  await gm.create(character("Pim"), "player1");
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.tab("Library");
  await gm.screenshot("any-library");
  await desk.press("New hazard…");
  const form = gm.window("Hazard");
  await form.getByLabel("Name", { exact: true }).fill("Mould");
  await gm.click("None", form);
  await form.getByLabel("Save: d20 against").fill("13");
  await form.getByLabel("Bonus").selectOption("Constitution");
  await form.getByLabel("Status").selectOption("Poisoned");
  await form.getByLabel("Effect lasts").fill("3 hours");
  await form.getByLabel("Text for the player").fill("The <b>walls</b> breathe.");
  await expectText(form, "It gives the status Poisoned. A save of d20 + Constitution against 13 avoids it.");
  await gm.screenshot("any-form");
  await desk.press("Save", form);

  await gm.api("expose", "party", { mould: true });
  await gm.dice([], [10, 20]);
  await gm.api("passTime", HOUR);
  expect([await statusesOf(gm, "Hedda"), await statusesOf(gm, "Pim")]).toEqual([[], ["poisoned"]]);
  expect(await gm.run(() => named("Hedda").effects.size)).toBe(0);
  await expectText(player1.cards, "Mould takes effect. 1 h “The <b>walls</b> breathe.”");
  await expectText(player2.cards, "Save +3: 13 against 13, success.");
  expect(await textOf(player2.cards)).not.toContain("breathe");

  await gm.api("expose", "party", { mould: null });
  await gm.api("passTime", 3 * HOUR - 1);
  await expectText(player1.frame.locator(".hh-gauges"), "Poisoned");
  await gm.api("passTime", 1);
  expect(await statusesOf(gm, "Pim")).toEqual([]);
  await gm.api("undo");
  expect(await statusesOf(gm, "Pim")).toEqual(["poisoned"]);
});

const toggle = (user, name, status) =>
  user.run(
    ([name, status]) =>
      named(name)
        .toggleStatusEffect(status)
        .then(() => {}),
    [name, status],
  );

it("ends an effect whose status is cured, and leaves the same status from elsewhere", async () => {
  const { gm, player1 } = await plainTable();
  for (const name of ["Hedda", "Pim"]) await gm.create(character(name), "player1");
  await toggle(gm, "Hedda", "poisoned");
  await gm.api("defineHazard", { id: "mould", name: "Mould", every: HOUR, status: "poisoned", lasts: 3 * HOUR });
  await gm.api("expose", "party", { mould: true });
  await gm.api("passTime", HOUR);
  await toggle(player1, "Pim", "poisoned");
  await expectText(player1.cards.last(), "Mould has worn off.");
  await gm.reload();
  await gm.settled();
  expect(await statusesOf(gm, "Pim")).toEqual([]);
  for (let time = 0; time < 2; time++) {
    await gm.api("passTime", HOUR);
    expect(await statusesOf(gm, "Pim")).toEqual(["poisoned"]);
    await toggle(gm, "Pim", "poisoned");
    await expectText(player1.cards.last(), "Mould has worn off.");
  }
  await gm.api("expose", "party", { mould: null });
  await gm.api("passTime", DAY);
  expect(await gm.run(() => named("Hedda").effects.map(({ id }) => id))).toEqual(["dnd5epoisoned000"]);
});

it("lets the status Dead wear off like any other", async () => {
  const { gm } = await plainTable();
  await gm.create(character("Pim"), "player1");
  await gm.api("defineHazard", {
    id: "draught",
    name: "Draught",
    every: DAY,
    onEntering: true,
    status: "dead",
    lasts: HOUR,
  });
  await gm.api("expose", "party", { draught: true });
  expect(await statusesOf(gm, "Pim")).toEqual(["dead"]);
  await gm.api("passTime", HOUR);
  expect(await statusesOf(gm, "Pim")).toEqual([]);
});

it("blinds each combatant until their next turn", async () => {
  const { gm } = await plainTable();
  for (const name of ["Hedda", "Pim"]) await gm.create(character(name), "player1");
  await gm.api("defineHazard", {
    id: "gas",
    name: "Gas",
    every: "turn",
    status: "blinded",
    lasts: "1 round",
    save: { against: 12 },
  });
  await gm.fight("Hedda", "Pim");
  await gm.dice(
    [
      [1, 20],
      [1, 20],
    ],
    [20, 20],
  );
  await gm.api("expose", "party", { gas: true });
  const blinded = async () => [...(await statusesOf(gm, "Hedda")), "|", ...(await statusesOf(gm, "Pim"))].join("");
  const seen = [];
  for (let turn = 0; turn < 5; turn++) {
    await gm.track("nextTurn");
    seen.push(await blinded());
  }
  expect(seen).toEqual(["|blinded", "blinded|blinded", "blinded|", "|", "|"]);
});

it("gives the form's odds with the bonus that is being picked", async () => {
  const { gm } = await plainTable({ users: "gm" });
  await gm.create({ ...character("Pim"), "system.abilities.wis.value": 30 });
  const desk = await openConsole(gm);
  await desk.tab("Library");
  await desk.press("New hazard…");
  const form = gm.window("Hazard");
  await form.getByLabel("Save: d20 against").fill("11");
  await form.getByLabel("Bonus").selectOption("Wisdom");
  await form.getByLabel("Odds for").selectOption("Pim");
  await expectText(form, "Down by then 0% 0% 0% 0% 0% 0%");
});

it("leaves a druid the exhaustion that she took as a bear", async () => {
  const { gm } = await plainTable();
  await gm.create(character("Sefa"), "player1");
  await gm.create({ ...character("Bear"), type: "npc" });
  await gm.api("expose", "party", { thirst: true });
  await gm.run(() => named("Sefa").transformInto(named("Bear")));
  await gm.api("passTime", 3 * DAY);
  await gm.run(() => named("Sefa (Bear)").revertOriginalForm());
  await expect.poll(async () => (await attributes(gm, "Sefa")).exhaustion).toBe(3);
});

it("leaves an unlinked token the exhaustion of its time as a bear", async () => {
  const { gm } = await plainTable({ users: "gm" });
  await gm.create({ ...character("Hag"), type: "npc" });
  await gm.create({ ...character("Bear"), type: "npc" });
  await createScene(gm, "Pass", { tokens: [["Hag", 2, 2, { actorLink: false }]] });
  const hag = (method) => gm.run((method) => canvas.scene.tokens.contents[0].actor[method](named("Bear")), method);
  const level = () => gm.run(() => canvas.scene.tokens.contents[0].actor.system.attributes.exhaustion);
  await gm.dice([], 1);
  await gm.api("expose", "@Pass", { thirst: true });
  await gm.api("passTime", DAY);
  await hag("transformInto");
  await gm.api("passTime", 2 * DAY);
  await expect.poll(level).toBe(3);
  await hag("revertOriginalForm");
  await gm.settled();
  expect(await level()).toBe(3);

  await gm.api("undo");
  await expect.poll(level).toBe(1);
  await gm.api("undo");
  await expect.poll(level).toBe(0);
  await gm.api("passTime", DAY);
  await expect.poll(level).toBe(1);
});

it.each([true, false])(
  "leaves someone dead who died of thirst as a bear, with a linked token: %s",
  async (actorLink) => {
    const { gm } = await plainTable({ users: "gm" });
    await gm.create({ ...character("Hag"), type: "npc" });
    await gm.create({ ...character("Bear"), type: "npc" });
    await createScene(gm, "Pass", { tokens: [["Hag", 2, 2, { actorLink }]] });
    const hag = (method) => gm.run((method) => canvas.scene.tokens.contents[0].actor[method](named("Bear")), method);
    await gm.api("expose", "@Pass", { thirst: true });
    await hag("transformInto");
    await gm.api("passTime", 6 * DAY);
    await hag("revertOriginalForm");
    await gm.settled();
    expect(await gm.run(() => canvas.scene.tokens.contents[0].actor.statuses.has("dead"))).toBe(true);
  },
);

it("eats the rations on the sheets, then adds exhaustion, and gives all of it back", async () => {
  const { gm, player1 } = await plainTable();
  await gm.create(character("Hedda", { items: [rations(3, "Rations (1 day)")] }), "player1");
  await gm.create(character("Pim", { items: [rations(1)] }), "player1");
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.tab("Supplies");
  await desk.press("Edit Food");
  await gm.window("Food").getByLabel("Item on the sheets").first().fill("ration");
  await gm.screenshot("any-supply-form");
  await desk.press("Save", gm.window("Food"));
  await expectText(desk.window, "Counted from the party's ration: Hedda 3, Pim 1.");
  await expectText(player1.frame.locator(".hh-gauges"), "Left: 4");
  await desk.forecast("10 days");
  await expectText(desk.outlook("Pim"), "Food: gone in 2 d.");
  await gm.screenshot("any-supplies");

  await gm.api("passTime", DAY);
  expect(await quantities(gm)).toEqual([2, 0]);
  await desk.pass("10 days");
  await expectText(desk.window, "has run out of Food.");
  expect(await quantities(gm)).toEqual([0, 0]);
  await gm.api("passTime", 6 * DAY);
  await expect.poll(async () => (await attributes(gm, "Pim")).exhaustion).toBe(2);
  await expectText(gm.cards.last(), "Exhaustion 0 → 2");
  for (let step = 0; step < 3; step++) await gm.api("undo");
  await expect.poll(async () => (await attributes(gm, "Pim")).exhaustion).toBe(0);
  expect(await quantities(gm)).toEqual([3, 1]);
  expect(await gm.notices()).toEqual([]);

  // A player who buys food ends the hunger.
  await gm.api("passTime", 2 * DAY);
  expect((await gm.status("Pim")).conditions).toEqual({ hunger: true });
  await player1.run(() =>
    named("Pim")
      .items.contents[0].update({ "system.quantity": 6 })
      .then(() => {}),
  );
  await expect.poll(async () => (await gm.status("Hedda")).conditions).toEqual({});
});

describe.each(["plain", "exp"])("under %s", (rules) => {
  async function table() {
    const opened = await openTable({ world: "dnd5e" });
    await useRules(opened.gm, rules);
    await opened.gm.api("defineHazard", { id: "hail", name: "Hail", every: HOUR, damage: 2 });
    return opened;
  }

  it("has no group, vehicle or summon in the party", async () => {
    const { gm } = await table();
    await gm.create(character("Pim"), "player1");
    await gm.create({ name: "The Company", type: "group" }, "player1");
    await gm.create({ name: "Longship", type: "vehicle" }, "player1");
    await gm.create({ name: "Spirit", type: "npc" }, "player1");
    await gm.api("expose", "party", { hail: true });
    await gm.api("passTime", HOUR);
    expect(await gm.run(() => window.floated)).toEqual([["Pim", -2]]);
    const desk = await openConsole(gm);
    expect(await textOf(desk.window)).not.toMatch(/Company|Longship|Spirit/);
    expect(await gm.notices()).toEqual([]);
  });

  it.each(["gm", "player1"])("keeps a druid one person, whom %s turns back", async (who) => {
    const opened = await table();
    const { gm, player1 } = opened;
    await gm.create(character("Sefa", { items: [rations(5)] }), "player1");
    await gm.create({ ...character("Bear", { max: 34 }), type: "npc" });
    await createScene(gm, "Pass", { tokens: [["Sefa", 2, 2]] });
    await gm.api("defineSupply", {
      id: "bread",
      name: "Bread",
      every: HOUR,
      without: rules === "exp" ? "smoke" : "heat",
      items: "Rations",
    });
    await gm.api("expose", "@Pass", { hail: true });
    await gm.api("passTime", HOUR / 2);
    await gm.run(() => named("Sefa").transformInto(named("Bear")));
    await gm.api("passTime", HOUR / 2);
    await gm.api("passTime", HOUR / 2);
    expect(await gm.run(() => window.floated)).toEqual([["Sefa (Bear)", -2]]);
    expect(await player1.status("Sefa (Bear)")).toMatchObject({ hp: 32, inPlay: true, conditions: { hail: true } });
    const desk = await openConsole(gm);
    await expectCount(desk.window.getByRole("checkbox", { name: /^Select Sefa/ }), 1);

    await opened[who].run(() => named("Sefa (Bear)").revertOriginalForm());
    await gm.api("passTime", HOUR / 2);
    expect((await gm.run(() => window.floated)).slice(1)).toEqual([["Sefa", -2]]);
    expect(await gm.run(() => named("Sefa").items.contents[0].system.quantity)).toBe(3);
    await expectCount(desk.window.getByRole("checkbox", { name: /^Select Sefa/ }), 1);
    for (let step = 0; step < 3; step++) await gm.api("undo");
    expect([(await gm.status("Sefa")).hp, await worldTime(gm)]).toEqual([20, HOUR / 2]);
  });

  it.each(["before", "after"])("keeps a token one person, who met the hail %s a transformation", async (when) => {
    const { gm } = await table();
    await gm.create({ ...character("Hag"), type: "npc" });
    await gm.create({ ...character("Bear", { max: 34 }), type: "npc" });
    await createScene(gm, "Pass", { tokens: [["Hag", 2, 2, { actorLink: false }]] });
    const hag = (method) => gm.run((method) => canvas.scene.tokens.contents[0].actor[method](named("Bear")), method);
    const status = () => gm.run(() => hh().status(canvas.scene.tokens.contents[0]));
    if (when === "after") await hag("transformInto");
    await gm.api("expose", "@Pass", { hail: true });
    await gm.api("passTime", HOUR / 4);
    if (when === "before") await hag("transformInto");
    await gm.api("passTime", HOUR + HOUR / 2);
    expect((await status()).hp).toBe(32);
    await hag("revertOriginalForm");
    await gm.settled();
    await gm.api("passTime", HOUR / 4 - 1);
    expect(await status()).toMatchObject({ hp: 20, inPlay: true });
    await gm.api("passTime", 1);
    expect([(await status()).hp, await gm.notices()]).toEqual([18, []]);
  });

  it.each([20, 32])("undoes a token's own wounds and not its form's, at %i hit points", async (max) => {
    const { gm } = await table();
    await gm.create({ ...character("Hag", { max: max + 2 }), type: "npc" });
    await gm.create({ ...character("Bear", { max: 34 }), type: "npc" });
    await createScene(gm, "Pass", { tokens: [["Hag", 2, 2, { actorLink: false }]] });
    const hag = (method) => gm.run((method) => canvas.scene.tokens.contents[0].actor[method](named("Bear")), method);
    const hp = () => gm.run(() => hh().status(canvas.scene.tokens.contents[0]).hp);
    await gm.api("expose", "@Pass", { hail: true });
    await gm.api("passTime", HOUR);
    await hag("transformInto");
    await gm.api("passTime", HOUR);
    await hag("revertOriginalForm");
    await gm.settled();
    await gm.api("undo");
    expect(await hp()).toBe(max);
    await gm.api("undo");
    expect(await hp()).toBe(max + 2);
  });

  it("puts the switches on an item's sheet", async () => {
    const { gm } = await table();
    await gm.create(character("Pim", { items: [{ name: "Broad hat", type: "feat" }] }), "player1");
    await gm.click("Broad hat", await gm.sheet("Pim"));
    await gm.window("Broad hat").locator(".hh-item summary").click();
    await gm.window("Broad hat").getByRole("switch", { name: "Protection: Hail" }).click();
    await gm.api("expose", "party", { hail: true });
    await gm.api("passTime", HOUR);
    expect((await gm.status("Pim")).hp).toBe(20);
  });
});

it("measures a wagon's move in the scene's units", async () => {
  const { gm } = await plainTable({ users: "gm" });
  await gm.run(() =>
    hh()
      .createVehicle("wagon")
      .then(() => {}),
  );
  await createScene(gm, "Road", { grid: { size: 50, distance: 5, units: "ft" }, tokens: [["Wagon", 1, 1]] });
  await gm.fight("Wagon");
  await gm.drag("Wagon", 7, 1);
  expect(await gm.notices()).toEqual([]);
  await gm.drag("Wagon", 14, 1);
  expect(await gm.notices()).toEqual([expect.stringContaining("has gone 35 ft in one move. Its Movement Rate is 30.")]);
});

it("plays the demo's blizzard and its cave", async () => {
  const { gm, player2 } = await openTable({ world: "dnd5e", demo: true, users: "gm,player2" });
  await onScreen(gm);
  const desk = await openConsole(gm);
  await desk.forecast("8 h");
  await expectText(desk.outlook("Pim"), "of 17");
  await gm.screenshot("any-demo");
  await gm.drag("Pim", 10, 10);
  await gm.dice([], [1, 20]);
  await desk.pass("1 h");
  await expectText(player2.cards, "they know your name");
  // Hedda's clothes keep out the cold, and not the wind.
  expect(await gm.run(() => game.actors.map(({ system }) => system.attributes.hp.value))).toEqual([30, 17, 22]);
  await onScreen(player2);
  await player2.screenshot("any-demo-player");
});
