// Walks through every window of the module's, in a demo world.
import { expect } from "vitest";
import { activate } from "../console-support.js";
import { createJournal } from "../preparing-support.js";
import { onScreen } from "./screen.js";
import { visitor } from "./visitor.js";

const target = (user, name) => user.run((name) => canvas.scene.tokens.getName(name).object.setTarget(true), name);

const textFor = (user, key) => user.run((key) => game.i18n.localize(`HH.${key}`), key);

async function tourConsole(gm, { press, visit }) {
  await press(gm.frame.locator("#scene-controls button:has(.fa-mountain-sun)"));
  const desk = gm.frame.locator("#harsh-horizon-console");
  const tabs = desk.locator("nav > button");
  await tabs.first().waitFor();
  for (const tab of await tabs.all()) {
    await press(tab);
    await visit(`console ${await tab.getAttribute("data-hh-with")}`, desk);
  }
  await press(tabs.nth(1));
  await press(desk.locator(".hh-place .hh-link").first());
  await visit("a place", desk);
  await press(tabs.first());
  await press(desk.locator("[data-hh-pick]").first());
  await visit("a selection", desk);
  await press(desk.locator('[data-hh-open="forecast"]'));
  await desk.locator('.hh-forecast[aria-busy="false"]').waitFor();
  await visit("forecast", desk);
  await press(desk.locator('[data-hh-open="forecast"]'));
  await press(desk.locator(`[data-hh-with='{"compact":true}']`));
  await visit("compact", desk);
  await gm.advance(-3600);
  await visit("a question", desk);
  await gm.api("answer", "resume");
}

/** The active scene gets notes, a hidden hazard and every kind of event, and a journal gets buttons for them. */
async function tourPreparing(gm, { press, visit, visitNew }, visitGauges) {
  const desk = gm.frame.locator("#harsh-horizon-console");
  const { name, uuid } = await gm.run(() => ({ name: canvas.scene.name, uuid: canvas.scene.uuid }));
  const spores = { spores: true };
  for (const event of [
    { name: "Blowback", in: 0, for: "1 h", every: "6 h", conditions: {}, players: "shown" },
    { name: "Spore cloud", in: "3 d at 12:00", for: "12 h", conditions: spores, players: "hidden" },
    { name: "Self-destruct", in: "5 min", byHand: true, conditions: spores },
  ])
    await gm.api("schedule", `@${name}`, event);
  await visitGauges();

  await press(desk.locator(`[data-hh-with='{"compact":false}']`));
  await desk.locator(".hh-events button").first().waitFor();
  await visit("running events", desk);
  await visitNew(
    "a full schedule",
    () => press(desk.locator(".hh-events .hh-link").first()),
    (window) => press(window.getByRole("button", { name: "Self-destruct" })),
  );

  await press(desk.locator(`[data-hh-with='{"tab":"places"}']`));
  // The console's tour has left it unfolded.
  const place = desk.getByRole("region", { name, exact: true });
  await place.locator("textarea").fill("The door's code is in the captain's cabin.\nThe cook knows it too.");
  await place.locator("textarea").blur();
  await press(place.locator("button:has(.fa-eye)").first());
  await press(place.locator('[data-hh-open="forecastPlace"]'));
  await desk.locator('.hh-forecast[aria-busy="false"]').waitFor();
  await visit("forecast of a place", desk);
  await press(desk.locator('[data-hh-open="forecast"]'));
  await press(place.locator(".hh-link").first());
  await visit("notes", desk);
  await gm.api("undo");

  const button = (data, label) => `@Horizon[${JSON.stringify(data)}]{${label}}`;
  await createJournal(
    gm,
    "Plot",
    button({ type: "passTime", seconds: 3600 }, "Wait in the dark until the patrol has passed the airlock"),
    ...["Blowback", "Self-destruct", "Rescue"].map((id) => button({ type: "startEvent", target: uuid, id }, id)),
    button({ type: "seal", target: "Actor.gone", placeName: "Narzalus" }, "Seal"),
  );
  await visitNew("buttons", () => gm.run(() => void game.journal.getName("Plot").sheet.render(true)));
  await gm.api("unschedule", `@${name}`);
  await press(desk.locator(`[data-hh-with='{"tab":"people"}']`));
  await press(desk.locator(`[data-hh-with='{"compact":true}']`));
}

/** A new map leaves the party held on the old one, while the calendar goes on. */
async function tourNotices(gm, { press, visit, visitNew }, game) {
  const desk = gm.frame.locator("#harsh-horizon-console");

  await gm.run(async (name) => {
    const tokens = [(await named(name).getTokenDocument({ actorLink: true })).toObject()];
    await (await Scene.create({ name: "Landing field", tokens })).activate();
  }, game.target);
  await game.moreNotices?.(gm);
  await gm.advance(3600);
  for (const key of game.notices) await desk.getByRole("button", { name: await textFor(gm, key) }).waitFor();
  await visit("notices, compact", desk);
  await press(desk.locator(`[data-hh-with='{"compact":false}']`));
  await press(desk.locator(`[data-hh-with='{"tab":"history"}']`));
  await visit("notices", desk);
  await press(desk.locator('[data-hh-open="forecastUncounted"]'));
  await desk.locator('.hh-forecast[aria-busy="false"]').waitFor();
  await visit("forecast of the uncounted time", desk);
  await visit("notices on cards", gm.frame.locator("#chat-log"));
  await visitNew("asking first", () => press(desk.locator("[data-hh-repeats]").first()));
}

async function tourSheets(gm, { visitNew, visitSheet }) {
  const sheets = await gm.run(() => {
    const regions = game.scenes.contents.flatMap((scene) => scene.regions.contents);
    const documents = [
      ...game.actors.contents.toReversed(),
      ...game.actors.contents.flatMap(({ items }) => items.filter(({ type }) => ["gear", "talent"].includes(type))),
      ...regions.flatMap(({ behaviors }) => behaviors.contents),
    ];
    return [...new Map(documents.map(({ type, uuid }) => [type, uuid]))];
  });
  for (const [type, uuid] of sheets) await visitSheet(`${type} sheet`, uuid);
  for (const key of await gm.run(() => [...game.settings.menus.keys()].filter((key) => key.startsWith("harsh"))))
    await visitNew(key, () =>
      gm.run((key) => void new (game.settings.menus.get(key).type)().render({ force: true }), key),
    );
}

/** For each game: the token to aim dialogs at, and the windows that open only once something has happened. */
const GAMES = {
  coriolis: {
    target: "Samira",
    // The first stops when her air is gone, and the second at a roll that she may pray for.
    spans: ["1 h", "1 min"],
    async stage(gm, { visit, press }) {
      await gm.run(async () => {
        const system = { equipped: true, damage: 3, crit: { numericValue: 2 } };
        await named("Tariq").createEmbeddedDocuments("Item", [{ name: "Carbine", type: "weapon", system }]);
        named("Tariq").sheet.render(true);
      });
      await gm.dice([], 6);
      await press(gm.window("Tariq").locator("[data-item-id]", { hasText: "Carbine" }).locator(".rollable").first());
      if (await gm.run(() => sandbox.world === "system"))
        await press(gm.frame.locator("#coriolisModifierDialog button[value='0']"));
      await gm.frame.locator('[data-hh-open="coriolis.hit"]').waitFor();
      await gm.run(() => named("Tariq").sheet.close());
      await gm.api("leave", "@Zahra");
      await gm.api("ram", "@Raider gravcraft", "@Zahra");
      await visit("a hit and a ram", gm.frame.locator("#chat-log"));
    },
    async moreNotices(gm) {
      await gm.run(async () => {
        const data = (await named("Yusuf").getTokenDocument()).toObject();
        const [token] = await named("Salt desert").createEmbeddedDocuments("Token", [data]);
        const [crawler] = token.parent.tokens.contents;
        await hh().board(crawler.actor, named("Yusuf"));
        await token.move({ x: 50, y: 50 });
      });
      await gm.api("expose", "@Yusuf", { radiation: "strong" });
      await gm.advance(3600);
      await gm.api("undo");
    },
    notices: ["question.gone", "question.apply", "console.followTokens", "console.gotOut", "question.unpause"],
    dialogs: ["treat", "hit", "defend", "occupantHit", "pilotTest ram"].map((name) => `coriolis.${name}`),
  },
  exp: {
    target: "Marl",
    spans: ["20 s"],
    async stage(gm, { visitNew }) {
      const place = (change) => gm.run((to) => void canvas.scene.tokens.getName("Oxa").update(to), change);
      await visitNew("drops", () => place({ elevation: -10 }));
      await gm.api("expose", "@Oxa", { gravity: 0 });
      const panelOf = (name) => async () => {
        await gm.run((name) => canvas.scene.tokens.getName(name).object.control(), name);
        await gm.frame.locator(".control-icon:has(.fa-mountain-sun)").dispatchEvent("click");
      };
      await visitNew("weightless", panelOf("Oxa"));
      await gm.run(async () => {
        game.system.primaryTokenAttribute = null;
        await game.time.advance(1);
      });
      await visitNew("no hit points", panelOf("Oxa"));
    },
    notices: ["question.gone", "question.apply", "console.followTokens"],
    dialogs: ["action fall", "action pushApart", "action zogAttack", "hitPoints"],
  },
  dnd5e: {
    target: "Pim",
    spans: ["1 h"],
    async stage(gm, { visit }) {
      await gm.api("expose", "@Pim", { mould: true, thirst: true });
      await gm.api("passTime", "1 h");
      await visit("an effect", gm.frame.locator("#chat-log"));
    },
    notices: ["question.gone", "question.apply", "console.followTokens"],
    dialogs: ["newHazard", "editHazard", "newSupply", "editSupply"],
  },
};

/** `lookAs(user)` gives the function that is called with the name and the locator of each of that user's views. */
export async function tour({ gm, player1 }, lookAs) {
  const game = GAMES[await gm.run(() => sandbox.world)] ?? GAMES.coriolis;
  await gm.dice([]);
  await gm.api("defineHazard", { id: "spores", name: "Spores", every: "2 h", pool: 4 });
  for (const span of game.spans) await gm.api("passTime", span);

  await onScreen(player1);
  await target(player1, game.target);
  const player = visitor(player1, (name, view) => lookAs(player1)(`player's ${name}`, view));
  await player.visit("gauges", player1.frame.locator(".hh-gauges"));
  await player.visit("cards", player1.frame.locator("#chat-log"));

  await onScreen(gm);
  await target(gm, game.target);
  const guest = visitor(gm, lookAs(gm));
  await guest.visit("cards", gm.frame.locator("#chat-log"));
  await tourConsole(gm, guest);
  await tourPreparing(gm, guest, async () => {
    await onScreen(player1);
    await player1.frame.getByText("Blowback").waitFor();
    await player.visit("gauges with an event", player1.frame.locator(".hh-gauges"));
    await onScreen(gm);
  });
  await tourSheets(gm, guest);
  const map = await gm.run(() => canvas.scene.name);
  await tourNotices(gm, guest, game);
  await onScreen(player1);
  await player.visit("gauges that are held", player1.frame.locator(".hh-gauges"));
  await onScreen(gm);
  await activate(gm, map);
  await game.stage(gm, guest);
  expect([...guest.visited]).toEqual(expect.arrayContaining(game.dialogs));
}
