// The stand-in itself, with the module off. Each case is a row of sandbox/SOURCES.md.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../sandbox/serve.js";
import { openTable } from "./support/table.js";

const bare = (more = "") => openTable({ world: "exp", more: `&off${more}` });

/** A token at the left, a fire from x = 200 to 300, and a wall at x = 500. */
const corridor = async () => {
  const { id: actorId } = await Actor.create({ name: "Ayla", type: "character", ownership: { default: 3 } });
  await Scene.create({
    name: "Corridor",
    active: true,
    tokens: [{ name: "Ayla", actorId, actorLink: true }],
    regions: [{ shapes: [{ type: "rectangle", x: 200, y: 0, width: 100, height: 100 }] }],
    walls: [{ c: [500, 0, 500, 100] }],
  });
};

it("builds an unlinked token's actor when it is read or seen, and keeps one scene active", async () => {
  const { gm } = await bare();
  const seen = await gm.run(async () => {
    const { id: actorId } = await Actor.create({ name: "Guard", type: "character" });
    const tokens = [{ actorId, delta: { name: "Left" } }, { actorId }];
    const fort = await Scene.create({ name: "Fort", tokens });
    const [left] = fort.tokens;
    await named("Guard").update({ "system.health.value": 3 });
    const counts = [left._source.delta.name, sandbox.builtActors().length];
    counts.push(left.actor.system.health.value, sandbox.builtActors().length);
    await Scene.create({ name: "City", active: true });
    await fort.update({ active: true });
    return [...counts, game.scenes.filter(({ active }) => active).map(({ name }) => name)];
  });
  expect(seen).toEqual(["Left", 0, 3, 1, ["Fort"]]);
  await expect.poll(() => gm.run(() => sandbox.builtActors())).toHaveLength(2);
});

it("reports each move to every window, with the regions that it crossed and the wall that stopped it", async () => {
  const { gm, player1 } = await bare();
  await gm.run(corridor);
  await gm.run(() => {
    window.moves = [];
    Hooks.on("moveToken", (token, { origin, destination, passed }, _operation, user) => {
      const [fire] = token.parent.regions;
      const segments = token.segmentizeRegionMovementPath(fire, [origin, ...passed.waypoints]);
      window.moves.push([user.name, destination.x, segments.map(({ type }) => type)]);
    });
  });
  await player1.run(async () => {
    const [token] = named("Corridor").tokens;
    await token.update({ x: 400 });
    await token.move({ x: 700 });
    await token.move({ x: 700 });
    await token.move({ x: 0, action: "displace" });
    await token.move([{ y: 200 }, { x: 250 }, { y: 0 }]);
  });
  await expect
    .poll(() => gm.run(() => window.moves))
    .toEqual([
      ["player1", 400, [1, 0, -1]],
      ["player1", 450, []],
      ["player1", 0, []],
      ["player1", 250, [1, 0]],
    ]);
});

it("lets a hook refuse or alter a write, and in version 14 cancels the whole batch", async () => {
  const { gm } = await bare("&generation=14&clamp");
  const seen = await gm.run(async () => {
    const [ayla, bo] = await Actor.create(["Ayla", "Bo"].map((name) => ({ name, type: "character" })));
    Hooks.on("preUpdateActor", (actor) => actor !== bo);
    Hooks.on("preDeleteActor", () => false);
    Hooks.on("preCreateActiveEffect", (effect) => effect.updateSource({ name: "Altered" }));
    const updates = [ayla, bo].map(({ id }) => ({ _id: id, "system.health.value": -5 }));
    const health = () => game.actors.map(({ system }) => system.health.value);
    await foundry.documents.modifyBatch([{ action: "update", documentName: "Actor", updates }]);
    const afterBatch = health();
    await Actor.updateDocuments(updates);
    await ayla.delete();
    return [afterBatch, health(), (await ayla.toggleStatusEffect("dead")).name];
  });
  expect(seen).toEqual([[10, 10], [0, 10], "Altered"]);
});

it("marks a combatant defeated from the tracker, and walks through round 0 without moving the clock", async () => {
  const { gm } = await bare("&round=6");
  await gm.run(corridor);
  await gm.click("Combat");
  await gm.click("Begin combat");
  await gm.click("Mark Ayla defeated");
  await expect.poll(() => gm.run(() => [...named("Ayla").statuses])).toEqual(["dead"]);
  expect(await gm.run(() => [game.combat.combatant.defeated, game.combat.scene.name])).toEqual([true, "Corridor"]);
  for (const [move, round, time] of [
    ["previousTurn", 0, 0],
    ["nextTurn", 1, 0],
    ["nextTurn", 2, 6],
    ["previousTurn", 1, 0],
  ]) {
    await gm.run((move) => game.combat[move]().then(() => {}), move);
    await expect.poll(() => gm.run(() => [game.combat.round, game.time.worldTime])).toEqual([round, time]);
  }
});

it("keeps a client setting for one user over a reload", async () => {
  const table = await bare();
  const read = () => {
    game.settings.register("test", "seen", { default: 0 });
    return game.settings.get("test", "seen");
  };
  await table.gm.run(read);
  await table.gm.run(() => game.settings.set("test", "seen", 7));
  await table.gm.reload();
  expect([await table.gm.run(read), await table.player1.run(read)]).toEqual([7, 0]);
});

it("pauses on Space, unless a field has the focus, and submits a cleared number as null", async () => {
  const { gm, player1, page } = await bare();
  await gm.run(corridor);
  await (await gm.sheet("Ayla")).getByLabel("Health").fill("");
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  await expect.poll(() => player1.run(() => [named("Ayla").system.health.value, game.paused])).toEqual([null, false]);
  await gm.frame.locator("#clock time").click();
  await page.keyboard.press("Space");
  await expect.poll(() => player1.run(() => game.paused)).toBe(true);
});

it("scrolls the chat for a new message, and not for one that grows", async () => {
  const { gm } = await bare();
  const hiddenBelow = await gm.run(async () => {
    const log = document.querySelector("#chat-log");
    const below = async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return log.scrollHeight - log.scrollTop - log.clientHeight > 2;
    };
    const message = await ChatMessage.create({ content: "Line<br>".repeat(200) });
    const whenNew = await below();
    await message.update({ content: "Line<br>".repeat(220) });
    return [whenNew, await below()];
  });
  expect(hiddenBelow).toEqual([false, true]);
});

/** A folder of files that lasts for one test. Anything but text is written as JSON. */
function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "package-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return folder;
}

it("runs a system and an add-on through their manifests, and keeps the system's own errors apart", async () => {
  const system = folderOf({
    "system.json": { id: "tiny", esmodules: ["main.js"] },
    "template.json": { Actor: { types: ["hero"], templates: { alive: { hp: 4 } }, hero: { templates: ["alive"] } } },
    "main.js": 'Hooks.on("createActor", () => { throw new Error("Its own fault"); });',
  });
  const addon = folderOf({
    "module.json": { id: "extra", esmodules: ["main.js"], languages: [{ lang: "en", path: "en.json" }] },
    "en.json": { "EXTRA.hello": "Hello" },
    "main.js": 'Hooks.on("ready", () => (window.greeting = game.i18n.localize("EXTRA.hello")));',
  });
  const server = await serve({ system, addons: [addon] });
  onTestFinished(() => void server.close());
  const open = (more) =>
    openTable({ address: `http://127.0.0.1:${server.address().port}`, world: "system", users: "gm", more });

  const { gm, page } = await open("&off&addon=extra");
  await gm.create({ name: "Ayla", type: "hero" });
  expect(await gm.run(() => [game.system.id, named("Ayla").system, window.greeting])).toEqual([
    "tiny",
    { hp: 4 },
    "Hello",
  ]);
  expect(await page.evaluate(() => sandbox.systemErrors)).toEqual([expect.stringContaining("Its own fault")]);
  expect(await (await open("&off")).gm.run(() => game.modules.has("extra"))).toBe(false);
  expect(() => serve({ system: addon })).toThrow("has no system.json");
});
