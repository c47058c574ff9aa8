// An adventure that is prepared, left for months, and played in another world.
import { expect, it } from "vitest";
import { activate, createScene, DAY, HOUR, MINUTE, region, textOf, worldTime } from "./console-support.js";
import { createJournal, openDesk, openJournal, openSchedule } from "./preparing-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const GRIT = { id: "grit", name: "Grit", every: "6 h", damage: 1 };
const SPORES = { id: "spores", name: "Spores", every: "2 h", pool: 4, notes: "Smells of cinnamon." };

const view = (gm, scene) => gm.click(scene, gm.frame.locator("#scene-navigation"));

async function prepareDerelict(gm, desk, journal) {
  await view(gm, "Derelict");
  const derelict = await desk.edit("Derelict");
  await desk.flip("Vacuum", derelict);
  await derelict.getByLabel("Notes").fill("The breaker is behind the altar.");
  await journal.drop(derelict.getByRole("switch", { name: "Vacuum" }), "breaker", "Restore power");

  await desk.press("Set its conditions", desk.part("Garden"));
  await journal.drop(desk.part("Garden").getByRole("switch", { name: "Spores" }), "pods", "Burst the pods");

  await desk.press("Set its conditions", desk.part("Reactor"));
  await desk.press("Strong", desk.part("Reactor"));
  const schedule = await openSchedule(gm, desk, "Reactor");
  await schedule.add("Meltdown", "in 20 minutes", "for good");
  await desk.press("Extreme", schedule.row("Meltdown"));
  await schedule.close();
}

async function prepareTrek(gm, desk, journal) {
  await view(gm, "Salt desert");
  await desk.press("Desert", await desk.edit("Salt desert"));
  const schedule = await openSchedule(gm, desk, "Salt desert");
  await schedule.add("Sandstorm", "4 d", "12 h");
  await desk.flip("Grit", schedule.row("Sandstorm"));
  await schedule.add("Caravan", "", "3 days", { waits: true });
  await desk.flip("Dehydrated", schedule.row("Caravan"));
  await schedule.moveAside();
  await journal.drop(schedule.window.getByRole("button", { name: "Caravan" }), "caravan", "Join them");
  await schedule.close();
  await desk.span.fill("4 d 12 h");
  await journal.drop(desk.window.getByRole("button", { name: "Pass time" }), "crossing", "Cross the salt");
}

/** The scenes and the journal as files would hold them, after 200 days in the cantina. */
async function prepare() {
  const { gm } = await openTable({ users: "gm,player1" });
  await gm.person("Samira", { owner: "player1" });
  for (const hazard of [GRIT, SPORES]) await gm.api("defineHazard", hazard);
  await createScene(gm, "Cantina", { tokens: [["Samira", 2, 2]] });
  await createScene(gm, "Derelict", { regions: [region("Reactor", [8, 2, 4, 4]), region("Garden", [8, 8, 4, 4])] });
  await createScene(gm, "Salt desert");
  await createJournal(gm, "Lost", "The breaker:", "The pods:", "The caravan:", "The crossing:");
  const desk = await openDesk(gm);
  const journal = await openJournal(gm, "Lost");
  await journal.edit();
  await prepareDerelict(gm, desk, journal);
  await prepareTrek(gm, desk, journal);
  await journal.save();

  await gm.screenshot("preparing");
  await desk.pass("100 d");
  for (let month = 0; month < 4; month++) await gm.advance(25 * DAY);
  expect(await worldTime(gm)).toBe(200 * DAY);
  await expectText(desk.part("Reactor"), "Radiation: Strong Meltdown 20 min, once the place runs");
  await expectText(desk.part("Salt desert"), "Sandstorm 4 d, once the place runs");
  return gm.run(() =>
    JSON.stringify([named("Derelict"), named("Salt desert"), game.journal.getName("Lost")].map((it) => it.toObject())),
  );
}

async function arrive(gm, scene, column, row) {
  await activate(gm, scene);
  await gm.run(
    async (at) => {
      const token = await named("Nadira").getTokenDocument({ ...at, actorLink: true });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    { x: column * 50, y: row * 50 },
  );
  await gm.settled();
}

it("plays a derelict and a desert trek as they were prepared, 200 days on and in a world with no library", async () => {
  const exported = await prepare();

  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1", strength: 5, agility: 5 });
  await gm.run(async (exported) => {
    const [derelict, desert, journal] = JSON.parse(exported);
    await Scene.create(derelict, { keepId: true });
    await Scene.create(desert);
    await JournalEntry.create(journal);
    if (named("Salt desert").id === desert._id) throw new Error("The desert was meant to get a new id");
  }, exported);
  await expectText(gm.cards, "The hazard Grit came with a place or a button");
  const desk = await openDesk(gm);
  const journal = await openJournal(gm, "Lost");
  await expectText(await desk.tab("Places").then(() => desk.part("Derelict")), "The breaker is behind the altar.");
  const conditions = async () => (await player1.status("Nadira")).conditions;

  // She holds her breath until the power is back.
  await gm.dice([], 6);
  await arrive(gm, "Derelict", 2, 2);
  expect(await conditions()).toEqual({ vacuum: true });
  await journal.press("Restore power");
  expect(await conditions()).toEqual({});

  // Only the button knows of the spores.
  await gm.dice([], 1);
  await journal.press("Burst the pods");
  await expectText(gm.cards, "The hazard Spores came with a place or a button");
  await gm.drag("Nadira", 9, 9);
  expect(await conditions()).toEqual({ spores: true });

  // Strong radiation gives a point an hour, and Extreme one a minute.
  await gm.drag("Nadira", 9, 3);
  await desk.pass("30 min");
  await expectText(desk.window, "Stopped here: Meltdown begins. (Reactor)");
  expect([await worldTime(gm), (await gm.status("Nadira")).radiation.total]).toEqual([20 * MINUTE, 0]);
  await desk.press(/^Continue/);
  expect(await gm.status("Nadira")).toMatchObject({ hp: 10, radiation: { total: 10 } });

  // Thirst takes a point each 12 hours, once the caravan's three days are over.
  await arrive(gm, "Salt desert", 2, 2);
  expect(await conditions()).toEqual({ thirst: true, cold: 12 * HOUR });
  await journal.press("Join them");
  expect(await conditions()).toEqual({ cold: 12 * HOUR });
  await journal.press("Cross the salt");
  await expectText(desk.window, "Stopped here: Sandstorm begins. (Salt desert)");
  expect([await worldTime(gm), (await gm.status("Nadira")).hp]).toEqual([30 * MINUTE + 4 * DAY, 8]);
  await desk.press(/^Continue/);
  await expectText(gm.cards.last(), "Sandstorm is over.");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 8 - 1 - 2, conditions: { thirst: true } });

  await desk.tab("Library");
  await expectCount(desk.window.getByRole("button", { name: /^Edit/ }), 2);
  await expectText(desk.window, "Smells of cinnamon.");
  expect(await textOf(player1.frame.locator("body"))).not.toMatch(/Meltdown|Sandstorm|altar/);
});
