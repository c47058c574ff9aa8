import { describe, expect, it } from "vitest";
import {
  activate,
  ANN,
  cardsOf,
  create,
  expose,
  historyOf,
  pass,
  tokenOf,
  UNDO,
} from "../../../test/support/campaign.js";
import { region } from "../../../test/support/memory/cast.js";
import { outdoors, schedule } from "../../../test/support/weather.js";
import { DAY, HOUR } from "../../core/time.js";
import { MODULE_ID } from "../module-id.js";
import { exportText } from "./file.js";

const [CAVE, POOL] = ["Scene.cave", "Scene.cave.Region.r.RegionBehavior.b"];
const SPORES = { id: "spores", name: "Spores", every: HOUR, damage: 1 };
const ACID = { id: "acid", name: "Acid", every: HOUR, damage: 2 };
const define = (definition) => ({ type: "defineHazard", definition });
const importing = (text) => ({ type: "importLibrary", text, file: "mine.json" });
const hazardsOf = ({ gm }) => gm.table.settings().library.hazards;
const notesOf = ({ network }) =>
  cardsOf(network).flatMap(({ notes = [] }) => notes.map(({ key, words }) => `${key} ${words.name}`));

async function home() {
  const world = await outdoors({ documents: { [CAVE]: { name: "Cave", active: false }, [POOL]: region("Pool", {}) } });
  for (const each of [SPORES, ACID]) await world.gm.do(define(each));
  await world.gm.do(schedule(CAVE, { name: "Bloom", in: HOUR, conditions: { spores: true } }));
  await world.gm.do(expose(POOL, { acid: true }));
  const scenes = () => Object.fromEntries([POOL, CAVE].map((uuid) => [uuid, world.network.documents.get(uuid)]));
  return { ...world, scenes };
}

describe("a scene in another world", () => {
  it("brings its hazards as they were last edited, and the GM is told once", async () => {
    const [from, to] = [await home(), await outdoors()];
    await from.gm.do(define({ ...SPORES, damage: 3 }));
    await create(to.network, { ...from.scenes(), ...tokenOf(ANN, CAVE) });
    await activate(to, CAVE);
    await to.gm.do(pass(DAY));
    await to.gm.do(pass(2 * HOUR));
    expect([to.lost(), notesOf(to).sort()]).toEqual([6, ["adopted Acid", "adopted Spores"]]);
  });

  it("leaves a hazard with the same id as it is, and numbers one with the same name", async () => {
    const [from, to] = [await home(), await outdoors()];
    await to.gm.do(define({ ...SPORES, name: "Acid", damage: 5 }));
    await create(to.network, from.scenes());
    expect(hazardsOf(to)).toMatchObject([
      { id: "spores", damage: 5 },
      { id: "acid", name: "Acid (2)" },
    ]);
    await to.gm.do(pass(HOUR));
    expect(notesOf(to).sort()).toEqual(["adopted Acid (2)", "playsYours Spores"]);
  });

  it("says nothing of a hazard that the library has under another name", async () => {
    const [from, to] = [await home(), await outdoors()];
    await to.gm.do(define({ ...SPORES, name: "Mould" }));
    await create(to.network, from.scenes());
    expect(notesOf(to)).toEqual(["adopted Acid"]);
  });

  it("keeps a hazard that a full library cannot take, and says so", async () => {
    const [from, to] = [await home(), await outdoors()];
    const hazards = Array.from({ length: 49 }, (_, index) => ({ ...SPORES, id: `more${index}` }));
    await to.gm.do(importing(JSON.stringify({ module: MODULE_ID, format: 1, game: "coriolis", hazards })));
    await create(to.network, from.scenes());
    expect(to.network.warnings).toHaveLength(1);
    await to.gm.do({ type: "deleteHazard", id: "more0" });
    await to.gm.do({ type: "catchUp" });
    expect(
      hazardsOf(to)
        .map(({ id }) => id)
        .slice(-2)
        .sort(),
    ).toEqual(["acid", "spores"]);
  });

  it("loses nothing to an import, though it carries no definitions", async () => {
    const from = await home();
    const events = [{ id: "1-0", name: "Bloom", at: HOUR, seconds: null, conditions: { spores: true } }];
    const schedules = { coriolis: { day: {}, night: {}, events } };
    const place = JSON.stringify({
      format: 2,
      conditions: { coriolis: { acid: true } },
      schedules,
      keepRunning: false,
    });
    const to = await outdoors({
      documents: { [CAVE]: { name: "Cave", active: false, flags: { [MODULE_ID]: { place } } } },
    });
    await to.gm.do(importing(exportText(from.gm.table.settings())));
    expect(to.snapshot().places.get(CAVE)).toMatchObject({ conditions: { acid: true }, schedule: { events } });
    expect(notesOf(to)).toEqual(["alreadyIn Spores", "alreadyIn Acid"]);
  });
});

it("keeps a hazard that is invented later out of a Safe region", async () => {
  const documents = {
    [CAVE]: { name: "Cave" },
    [POOL]: region("Medbay", {}),
    ...tokenOf(ANN, CAVE, { behaviours: [POOL] }),
  };
  const { gm, conditions } = await outdoors({ documents });
  await gm.do({ ...expose(POOL, { radiation: "weak" }), safe: true });
  await gm.do(define(SPORES));
  await gm.do(expose(CAVE, { spores: true, vacuum: true }));
  expect(conditions()).toEqual({ radiation: "weak" });
});

it("lets no two hazards or presets share a name", async () => {
  const { gm } = await home();
  const save = (name, isNew) => gm.do({ type: "savePreset", place: CAVE, name, isNew });
  await expect(gm.do(define({ ...SPORES, id: "other", name: " SPORES" }))).rejects.toThrow("nameTaken");
  await expect(gm.do(define({ ...ACID, name: "Spores" }))).rejects.toThrow("nameTaken");
  await save("Cave", true);
  await expect(save("cave ", true)).rejects.toThrow("nameTaken");
  for (const name of ["desert", "Safe"]) await expect(save(name)).rejects.toThrow("nameTaken");
  await expect(gm.do(define({ ...ACID, name: "Dehydrated" }))).rejects.toThrow("nameTaken");
});

it("numbers what an import names like a built-in, once", async () => {
  const { gm, snapshot } = await outdoors();
  const file = {
    hazards: [{ ...SPORES, name: "Cold" }],
    presets: ["Desert", "Desert (2)"].map((name) => ({ name, conditions: {} })),
  };
  await gm.do(expose("party", { thirst: true }));
  await gm.do({ type: "savePreset", place: "party", name: "Desert (3)" });
  for (let times = 0; times < 2; times++)
    await gm.do(importing(JSON.stringify({ module: MODULE_ID, format: 1, game: "coriolis", ...file })));
  expect(snapshot().library).toMatchObject({
    hazards: [{ name: "Cold (2)" }],
    presets: [{ name: "Desert (3)", conditions: { thirst: true } }, { name: "Desert (4)" }, { name: "Desert (2)" }],
  });
});

it("carries a hundred full presets in one file, and stores only what an edit changes", async () => {
  const [from, to] = [await home(), await outdoors()];
  const event = {
    name: "A long name for a storm".repeat(8),
    in: DAY,
    for: HOUR,
    conditions: { cold: HOUR, spores: true },
  };
  const schedule = { day: {}, night: {}, events: Array(50).fill(event) };
  const presets = Array.from({ length: 100 }, (_, index) => ({ name: `Preset ${index}`, conditions: {}, schedule }));
  await from.gm.do(importing(JSON.stringify({ module: MODULE_ID, format: 1, game: "coriolis", presets })));
  await to.gm.do(importing(exportText(from.gm.table.settings())));
  const whole = to.gm.table.saved("library");
  expect(whole).toEqual(from.gm.table.saved("library"));

  await to.gm.do({ type: "deleteHazard", id: "acid" });
  expect(JSON.stringify(to.gm.table.saved(historyOf(to.gm).at(-1).slot)).length).toBeLessThan(5_000);
  await to.gm.do({ type: "deletePreset", name: "Preset 7" });
  await to.gm.do(UNDO);
  await to.gm.do(UNDO);
  expect(to.gm.table.saved("library")).toEqual(whole);
});
