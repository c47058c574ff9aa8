import { expect, it } from "vitest";
import { HOUR, openConsole } from "./console-support.js";
import { expectText, openTable } from "./support/table.js";

const SPORES = { more: "&addon=spores" };

/** Runs in each window before any module does, and gives `listen` Foundry's hooks as soon as they exist. */
const asAddOn = (listen) => `{
  let hooks;
  Object.defineProperty(window, "Hooks", { configurable: true, get: () => hooks, set(value) { hooks = value; (${listen})(); } });
}`;

it("gives the example's hazard a switch, a countdown, a forecast, a card and Undo", async () => {
  const { gm, player1 } = await openTable(SPORES);
  await gm.person("Nadira", { owner: "player1", strength: 1, agility: 1 });
  const console = await openConsole(gm);
  await console.select("Nadira");
  await console.flip("Spores", console.selection);
  await expectText(console.row("Nadira"), "Spores 2 h");
  await expectText(await player1.sheet("Nadira"), "Breathing spores 2 h");

  // Two hit points go on 12 or more, which is 81 of the 216 throws of 3D6.
  const [{ brokenChance }] = await gm.api("forecast", 2 * HOUR);
  expect(Math.abs(brokenChance - 81 / 216)).toBeLessThan(0.02);

  await gm.dice([6, 4, 1]);
  await console.pass("2 h");
  await expectText(player1.cards.last(), "Breathes in spores.");
  expect((await gm.status("Nadira")).hp).toBe(1);
  await console.press("Undo");
  expect(await gm.status("Nadira")).toMatchObject({ hp: 2, conditions: { spores: true } });
});

it("keeps an add-on's conditions and clocks while it is switched off", async () => {
  const first = await openTable({ ...SPORES, users: "gm" });
  await first.gm.person("Nadira");
  await first.gm.api("expose", "party", { spores: true });
  await first.gm.api("passTime", HOUR);

  const off = await openTable({ users: "gm", saved: await first.database() });
  await off.gm.api("expose", "party", { hunger: true });
  await off.gm.api("passTime", 5 * HOUR);
  expect(await off.gm.status("Nadira")).toMatchObject({ hp: 7 });

  const { gm } = await openTable({ ...SPORES, users: "gm", saved: await off.database() });
  await gm.dice([6, 6, 1]);
  await gm.api("passTime", HOUR - 1);
  expect((await gm.status("Nadira")).hp).toBe(7);
  await gm.api("passTime", 1);
  expect((await gm.status("Nadira")).hp).toBe(4);
});

it("names an add-on that throws, and runs everything else", async () => {
  const script = asAddOn(() => {
    console.error = () => {};
    Hooks.on("harshHorizon.register", (register) => {
      register("stillborn", ({ core, addRule }) => {
        addRule("coriolis", { conditions: [core.flagCondition("fog")] });
        addRule("coriolis", { conditions: [core.flagCondition("vacuum")] });
      });
      register("clumsy", ({ addRule }) =>
        addRule("coriolis", { hazards: [{ id: "trip", unlisted: true, every: () => 3600, strike: () => undefined }] }),
      );
    });
  });
  const { gm } = await openTable({ ...SPORES, users: "gm", script });
  await gm.person("Nadira");
  await gm.api("expose", "party", { thirst: true, spores: false });
  await gm.api("passTime", 24 * HOUR);
  expect((await gm.status("Nadira")).hp).toBe(5);
  await expect(gm.api("expose", "party", { fog: true })).rejects.toThrow("fog");
  expect(await gm.notices()).toEqual([expect.stringContaining("stillborn"), expect.stringContaining("clumsy")]);
});

it("runs another module's game on its host, with its command, panel, tab and card button", async () => {
  const script = asAddOn(() => {
    Hooks.once("i18nInit", () => {
      const own = {
        field: { cold: "Chill" },
        hazard: { cold: "Chill" },
        event: { cold: "Shivers." },
        console: { tab: { lore: "Lore" } },
      };
      for (const call of ["has", "localize"]) {
        const real = game.i18n[call];
        game.i18n[call] = (key) => {
          const text = key.startsWith("HH.games.frost.") && foundry.utils.getProperty(own, key.slice(15));
          return text ? call === "has" || text : real(key);
        };
      }
    });
    Hooks.on("harshHorizon.register", (register) =>
      register("frost", ({ core, commands, addGame, addHost }) => {
        function strike(person, step) {
          step.report(person, { kind: "cold", hp: -2 });
          return core.withHp(person, person.hp - 2);
        }
        const cold = { id: "cold", harmful: true, every: ({ conditions }) => (conditions.cold ? 60 : null), strike };
        const thaw = commands.command({}, (draft, _input, sender) => {
          commands.requireGM(sender);
          draft.world = { ...draft.world, people: draft.world.people.map((each) => core.withHp(each, each.maxHp)) };
          return { title: commands.titled("hazards") };
        });
        addGame({
          rules: {
            ...core.combine([{ conditions: [core.flagCondition("cold")], hazards: [cold] }]),
            ...{ id: "frost", turnSeconds: 6, stats: [], presets: {}, airless: {} },
            ...{ state: () => "ok", diesAt: () => null, status: () => ({}) },
          },
          commands: { thaw },
          panel: [(_snapshot, { hp }) => `<p>Warmth ${hp}</p>`],
          consoleTabs: [{ id: "lore", draw: () => "<p>Winter is long.</p>" }],
          cardButtons: () => [{ label: "Thaw", send: { type: "frost.thaw" } }],
        });
        addHost({ system: game.system.id, game: "frost" });
      }),
    );
  });
  const { gm } = await openTable({ world: "exp", users: "gm", script });
  await gm.create({ name: "Ila", type: "character", system: { health: { value: 9, max: 9 } } });
  await gm.api("expose", "party", { cold: true });
  await gm.api("passTime", 60);
  await expectText(gm.cards.last(), "Shivers.");
  const console = await openConsole(gm);
  await console.press("Ila");
  await expectText(gm.window("Environment: Ila"), "Warmth 7");
  await gm.click("Close", gm.window("Environment: Ila"));
  // The game has no vacuum.
  await console.tab("Places");
  expect(await console.window.getByRole("button", { name: /^(Vent|Seal)$/ }).count()).toBe(0);
  await console.tab("History");
  await expectText(console.window, "Chill");
  expect(await console.window.innerText()).not.toContain("air restored");
  await console.tab("Lore");
  await expectText(console.window, "Winter is long.");
  await console.close();
  await gm.click("Thaw", gm.cards.last());
  expect((await gm.status("Ila")).hp).toBe(9);
  await expect(gm.api("decide", "@Ila", "pray")).rejects.toThrow("another rule set");
});

it("reports each operation once to each client, with what its user may know", async () => {
  const { gm, player1 } = await openTable();
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Stowaway", { type: "npc" });
  for (const name of ["@Nadira", "@Stowaway"]) await gm.api("expose", name, { thirst: true });
  for (const user of [gm, player1])
    await user.run(() => void Hooks.on("harshHorizon.committed", (operation) => (window.heard ??= []).push(operation)));
  await gm.api("passTime", 12 * HOUR);
  await gm.api("undo");
  await player1.settled();
  const heard = (user) =>
    user.run(() =>
      window.heard.map(({ undo, events }) => [
        undo,
        ...events.map(({ uuid, kind, hp }) => `${fromUuidSync(uuid).name} ${kind} ${hp}`),
      ]),
    );
  expect(await heard(gm)).toEqual([[false, "Nadira thirst -1", "Stowaway thirst -1"], [true]]);
  expect(await heard(player1)).toEqual([[false, "Nadira thirst -1"], [true]]);
});
