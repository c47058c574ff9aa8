import { describe, expect, it } from "vitest";
import { cardsOf } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { RULE_SETS } from "../../core/rule-sets.js";
import { combine, flagCondition } from "../../core/rules.js";
import { DAY, HOUR } from "../../core/time.js";
import { decodeCard, sectionsFor } from "../cards/card.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { CARD_PATH, cardUuid } from "../storage/changes.js";
import { readHead } from "../storage/ledger.js";
import { exportText, planImport } from "./file.js";
import { exposureTo } from "./library.js";

const ANN = "Actor.ann";
const SPORES = { id: "spores", name: "Spores", every: HOUR, damage: 1 };
const UNDO = { type: "undo" };
const define = (more) => ({ type: "defineHazard", definition: { ...SPORES, ...more } });
const expose = (target, conditions = { spores: true }) => ({ type: "expose", targets: [target], conditions });
const pass = (seconds) => ({ type: "passTime", seconds });
const importing = (text) => ({ type: "importLibrary", text, file: "mine.json" });
const libraryOf = (window) => window.table.settings().library;

async function inSpores(more, documents, rules = "coriolis") {
  const world = await openWorld(documents, { rules, options: { naturalRecovery: false } });
  world.network.dice = always(1);
  await world.gm.do(define(more));
  await world.gm.do(expose("party"));
  return world;
}

describe.each(["coriolis", "exp"])("under %s", (rules) => {
  it("an edit keeps the share of the interval that has run, and Undo brings the old hazard back", async () => {
    const { gm } = await inSpores({}, {}, rules);
    await gm.do(pass(HOUR / 2));
    await gm.do(define({ id: "SPORES", every: 4 * HOUR, damage: 2 }));
    await gm.do(pass(2 * HOUR - 1));
    expect(gm.status(ANN).hp).toBe(7);
    await gm.do(pass(1));
    expect(gm.status(ANN).hp).toBe(5);
    for (let count = 0; count < 3; count++) await gm.do(UNDO);
    await gm.do(pass(HOUR / 2));
    expect(gm.status(ANN).hp).toBe(6);
  });

  it("deleting takes it off everyone and everywhere, in one Undo", async () => {
    const documents = { "Scene.old": { name: "Old", active: false }, "Actor.bo": actor("Bo", { type: "npc", rules }) };
    const { gm, network } = await inSpores({ grows: true, stopsHealing: true }, documents, rules);
    await gm.do(expose("Scene.old"));
    await gm.do({ type: "schedule", target: "Scene.old", in: DAY, conditions: { spores: false } });
    await gm.do({ type: "savePreset", place: "Scene.old", name: "Cave" });
    await gm.do(expose("Actor.bo"));
    await gm.do(pass(1.5 * HOUR));
    await gm.do({ type: "include", targets: ["Actor.bo"], included: false });
    const traces = () =>
      [...[ANN, "Actor.bo", "Scene.old"].map((uuid) => network.documents.get(uuid).flags), libraryOf(gm).presets].map(
        (each) => JSON.stringify(each).includes("spores"),
      );
    await gm.do({ type: "deleteHazard", id: "spores" });
    expect(traces()).toEqual([false, false, false, false]);
    expect(Object.values(network.documents.get(ANN).badges)).not.toContain(true);
    await gm.do(UNDO);
    expect(traces()).toEqual([true, true, true, true]);
    await gm.do(pass(HOUR / 2));
    expect([gm.status(ANN).hp, network.errors, network.warnings]).toEqual([4, [], []]);
  });
});

it("an open roll outlasts an edit on its old terms, and goes with a deleted hazard", async () => {
  const { gm } = await inSpores({ test: "force" });
  await gm.do(pass(HOUR));
  await gm.do(define({ damage: 5 }));
  await gm.do({ type: "coriolis.decide", targets: [ANN], choice: "accept" });
  expect(gm.status(ANN).hp).toBe(6);
  await gm.do(define({ test: "force" }));
  await gm.do(pass(HOUR));
  expect(gm.status(ANN).pending).not.toBeNull();
  await gm.do({ type: "deleteHazard", id: "spores" });
  await gm.do(pass(DAY));
  expect(gm.status(ANN)).toMatchObject({ hp: 6, pending: null });
});

it.each([
  ["takes Mind Points with no dice", { harms: "mind" }],
  ["leaves a roll open", { test: "force" }],
])("a tick in which it %s has a card and a place in History", async (_what, more) => {
  const ann = actor("Ann", { owners: ["ann"] });
  ann.system.stats = { ...ann.system.stats, mindPoints: 5 };
  const { gm, moveClock } = await inSpores({ every: 60, ...more }, { [ANN]: ann });
  await moveClock(60);
  expect(readHead(gm.table).history.at(-1)).toMatchObject({ about: [ANN], card: expect.any(String) });
});

it("while hazards are hidden, a player who prays is not told its name", async () => {
  const { gm, ann } = await inSpores({ test: "force", damage: 7 });
  await gm.do({ type: "keepSecret", secret: true });
  await gm.do(pass(HOUR));
  await ann.do({ type: "coriolis.decide", targets: [ANN], choice: "pray" });
  const card = decodeCard(gm.table.valueAt(cardUuid(readHead(gm.table).history.at(-1).card), CARD_PATH));
  const [{ lines }] = sectionsFor(card, { id: "ann", isGM: false });
  expect(lines.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["testFailed", "prayerFailed", "broken"]));
  expect(JSON.stringify(lines)).not.toMatch(/spores/i);
});

it("an item protects by its name", async () => {
  const mask = { [`${ANN}.Item.mask`]: { name: "gas-mask (old)", type: "gear" } };
  const { gm } = await inSpores({ items: ["Gas mask"] }, mask);
  await gm.do(pass(DAY));
  expect(gm.status(ANN).hp).toBe(7);
});

it("refuses a player, an id that is taken, and one hazard too many", async () => {
  const { gm, ann } = await inSpores();
  await expect(ann.do(define())).rejects.toThrow("gmOnly");
  await expect(gm.do(define({ id: "Vacuum", name: "Void" }))).rejects.toThrow(/idTaken.*field.vacuum/);
  await expect(gm.do({ ...define(), isNew: true })).rejects.toThrow(/idTaken.*Spores/);
  const hazards = Array.from({ length: 49 }, (_, index) => ({ ...SPORES, id: `more${index}` }));
  await gm.do(importing(JSON.stringify({ module: "harsh-horizon", format: 1, game: "coriolis", hazards })));
  await expect(gm.do(define({ id: "last", name: "Last" }))).rejects.toThrow(/tooManyHazards.*50/);
  await gm.do(define({ name: "Still editable" }));
});

it("sets aside a hazard whose id a rule has come to have, and keeps it", async () => {
  const { gm, network } = await inSpores();
  const { coriolis } = RULE_SETS;
  network.settings.ruleSet = { ...coriolis, ...combine([coriolis, { conditions: [flagCondition("spores")] }]) };
  await gm.do(pass(DAY));
  expect([gm.status(ANN).hp, libraryOf(gm).hazards.length]).toEqual([7, 1]);
});

it("leaves a library of a newer format as it is, and runs everything else", async () => {
  const { gm, network } = await openWorld();
  await gm.write({ kind: "setting", key: "library", data: { format: 99 } }, network.quiet());
  await expect(gm.do(define())).rejects.toThrow("newerFormat");
  await gm.do(expose(ANN, { thirst: true }));
  expect([gm.table.saved("library"), network.warnings[0].code]).toEqual([{ format: 99 }, "newerFormat"]);
});

describe("a file", () => {
  async function exported() {
    const { gm } = await inSpores({ name: "Споры 胞子" });
    await gm.do({ type: "schedule", target: "party", in: DAY, for: HOUR, conditions: { vacuum: true } });
    await gm.do(pass(HOUR));
    await gm.do({ type: "savePreset", place: "party", name: "Höhle" });
    return exportText(gm.table.settings());
  }

  it("reads the same with a byte-order mark and Windows line ends, and is one Undo", async () => {
    const text = await exported();
    const { gm } = await openWorld();
    await gm.do(importing(`\uFEFF${text.replaceAll("\n", "\r\n")}`));
    const settings = gm.table.settings();
    expect(exportText(settings)).toBe(text);
    expect(exposureTo(settings.rules, settings.library.presets[0])).toMatchObject({
      conditions: { spores: true },
      plan: { events: [{ in: 23 * HOUR, for: HOUR, conditions: { vacuum: true } }] },
    });
    await gm.do(UNDO);
    expect(libraryOf(gm)).toMatchObject({ hazards: [], presets: [] });
  });

  it("says what it adds, replaces and leaves", async () => {
    const text = await exported();
    const { gm } = await inSpores();
    const effects = () => planImport(gm.table.settings(), text, "").arrivals.map(({ effect, old }) => [effect, old]);
    expect(effects()).toEqual([
      ["replaces", "Spores"],
      ["adds", undefined],
    ]);
    await gm.do(importing(text));
    expect(effects()).toEqual([
      ["keeps", "Споры 胞子"],
      ["keeps", "Höhle"],
    ]);
  });

  it("is refused whole, and by name", async () => {
    const text = await exported();
    const file = JSON.parse(text);
    const changed = (parts) => JSON.stringify({ ...file, ...parts });
    const { gm } = await openWorld();
    for (const [bad, refusal] of [
      [text.slice(0, -20), /notJson.*mine.json/],
      ['{"name":"An actor"}', /notOurFile.*module/],
      ["[]", /notOurFile/],
      [changed({ format: 3 }), /newerFile/],
      [changed({ game: "exp" }), /fileOfOtherGame/],
      [text + " ".repeat(5_000_000), /fileTooLarge/],
      [changed({ hazards: [SPORES, SPORES] }), /twiceInFile.*spores/],
      [changed({ hazards: [{ ...SPORES, id: "cold" }] }), /idTaken.*Spores/],
      [changed({ hazards: [] }), /unknownField.*spores.*Höhle/],
    ])
      await expect(gm.do(importing(bad))).rejects.toThrow(refusal);
    expect(gm.table.saved("library")).toEqual({});
  });
});

it("keeps a reminder when a hazard comes or goes, and in a preset that is exported, imported and applied", async () => {
  const eventsOf = ({ table }) =>
    readSnapshot(table)
      .places.get("party")
      .schedule.events.map(({ name }) => name);
  const { gm, network } = await openWorld();
  await gm.do({ type: "schedule", target: "party", name: "Caravan", in: DAY });
  await gm.do(define());
  await gm.do({ type: "schedule", target: "party", name: "Bloom", in: 2 * DAY, conditions: { spores: true } });
  await gm.do({ type: "savePreset", place: "party", name: "Oasis" });
  const file = exportText(gm.table.settings());
  await gm.do({ type: "deleteHazard", id: "spores" });
  expect(eventsOf(gm)).toEqual(["Caravan", "Bloom"]);
  expect(
    cardsOf(network)
      .at(-1)
      .notes.map(({ key, words }) => [key, words.events]),
  ).toEqual([
    ["eventsEmptied", "Bloom"],
    ["eventsEmptied", "Bloom"],
  ]);

  const other = (await openWorld()).gm;
  await other.do(importing(file));
  const { rules, library } = other.table.settings();
  await other.do({ ...expose("party"), ...exposureTo(rules, library.presets[0]) });
  expect(eventsOf(other)).toEqual(["Caravan", "Bloom"]);
});

it("saves a deck plan with the conditions that its ship keeps for it", async () => {
  const { gm } = await openWorld({ [SHIP]: ship("Narzalus"), "Scene.deck": { name: "Deck" } });
  await gm.do({ type: "markInside", scene: "Scene.deck", vessel: SHIP });
  await gm.do(expose("Scene.deck", { radiation: "weak" }));
  await gm.do({ type: "savePreset", place: "Scene.deck", name: "Leaky" });
  expect(libraryOf(gm).presets[0].conditions).toEqual({ radiation: "weak" });
});
