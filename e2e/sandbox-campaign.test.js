// The lived-in world is as docs/foundry.md says, and its neighbours can be switched on.
import { expect, it } from "vitest";
import { openTable } from "./support/table.js";

it("has a party of five among unused characters, old and prepared maps, an ambush and the dead", async () => {
  const { gm, player1 } = await openTable({ campaign: true });
  const world = await gm.run(() => {
    const owners = (actor) => game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
    const names = (tokens) => tokens.map(({ name }) => name).join(" ");
    const { tokens } = game.scenes.active;
    return {
      owners: game.actors.filter(({ type }) => type === "character").map((actor) => names(owners(actor))),
      unlinked: game.scenes.map((scene) => [scene.name, names(scene.tokens.filter((token) => !token.actorLink))]),
      party: game.scenes.map((scene) => scene.tokens.filter((token) => token.actorLink).length),
      hidden: names(tokens.filter(({ hidden }) => hidden)),
      dead: names(tokens.filter((token) => token.hasStatusEffect("dead"))),
      combats: game.combats.map(({ scene, started }) => [scene.name, started]),
    };
  });
  expect(world).toEqual({
    owners: ["player1", "player2", "player3", "player4", "player5", "", "", "", ""],
    unlinked: [
      ["Old desert", "Nomad Nomad Corpse"],
      ["Ore hauler", "Docker Docker Docker Raider Raider Raider Corpse Corpse"],
      ["Derelict", "Guard Guard Guard"],
    ],
    party: [5, 5, 5],
    hidden: "Raider Raider Raider",
    dead: "Corpse Corpse",
    combats: [["Old desert", true]],
  });
  expect(await gm.status("Nadira")).toMatchObject({ inPlay: true, conditions: {} });
  await player1.drag("Nadira", 13, 3);
  const regions = () => [...canvas.scene.tokens.getName("Nadira").regions].map(({ name }) => name);
  expect(await gm.run(regions)).toEqual(["Reactor room"]);
  await gm.screenshot("campaign");
});

it("ticks the calendar once a second, and refuses writes while that is switched on", async () => {
  const { gm, player1, calendar, refuse } = await openTable({ more: "&off" });
  await gm.person("Nadira");
  await gm.click("60×");
  await expect.poll(() => player1.run(() => game.time.worldTime)).toBeGreaterThanOrEqual(120);
  await calendar(0);
  expect((await gm.run(() => game.time.worldTime)) % 60).toBe(0);

  const pay = () =>
    gm.run(async () => (await named("Nadira").update({ "system.birr": 5 }), named("Nadira").system.birr));
  await gm.click("Settings");
  await gm.frame.getByLabel("Another module refuses writes").check();
  expect(await pay()).toBe(0);
  await refuse();
  expect(await pay()).toBe(5);
});

it("can write every ten seconds with jitter, or once a minute", async () => {
  function hurry() {
    const { setInterval } = window;
    window.setInterval = (tick, delay) => setInterval(tick, delay / 100);
  }
  const { gm, calendar } = await openTable({ users: "gm", more: "&off", script: hurry });
  async function threeSteps(pace) {
    await gm.frame.getByTitle("Real time between its writes").selectOption(pace);
    const steps = gm.run(
      (steps) =>
        new Promise((resolve) => Hooks.on("updateWorldTime", (_, by) => steps.push(by) === 3 && resolve(steps))),
      [],
    );
    await gm.click("60×");
    return steps.finally(() => calendar(0));
  }
  expect(await threeSteps("1 min")).toEqual([3600, 3600, 3600]);
  const jittered = await threeSteps("10 s");
  expect(new Set(jittered).size).toBe(3);
  for (const step of jittered) expect(Math.abs(step - 600)).toBeLessThanOrEqual(15);
});
