// Walks through the module's windows in any language, by what their controls do and not by what they say.
import { expect } from "vitest";

const WINDOWS = ".application, .window-app";

/** The controls that open a window and change nothing. So does any whose label ends in an ellipsis. */
const OPENERS = ["panel", "schedule", "newHazard", "import", "savePreset"];

function openersIn(root, names) {
  return [...root.querySelectorAll("button[data-hh-open]")]
    .filter(({ dataset, textContent }) => names.includes(dataset.hhOpen) || textContent.endsWith("\u2026"))
    .map(({ dataset: { hhOpen, hhWith } }) => ({
      kind: [hhOpen, JSON.parse(hhWith ?? "null")?.action].join(" ").trim(),
      selector: `[data-hh-open="${hhOpen}"]${hhWith ? `[data-hh-with="${CSS.escape(hhWith)}"]` : ""}`,
    }));
}

/** Calls `look(name, locator)` at each view of the GM's, with a few people selected, hurt and on a card. */
export async function tour(gm, look) {
  const { frame } = gm;
  const visited = new Set();
  const press = async (locator) => {
    await locator.evaluate((element) => element.click());
    await gm.settled();
  };

  async function visitNew(name, open, prepare = () => {}) {
    const ids = () => frame.locator(WINDOWS).evaluateAll((all) => all.map(({ id }) => id));
    const before = await ids();
    await frame.locator(".notification").evaluateAll((all) => all.forEach((each) => each.remove()));
    await open();
    const fresh = async () => (await ids()).find((each) => !before.includes(each));
    // A control that needs a patient or a target may only say that it has none.
    const answer = async () => (await fresh()) ?? (await gm.notices())[0];
    await expect.poll(answer, { message: `${name} opens a window` }).toBeDefined();
    const id = await fresh();
    if (!id) return void visited.delete(name);
    const window = frame.locator(`[id="${id}"]`);
    await prepare(window);
    await visit(name, window);
    await press(window.locator('.window-header :is([data-action="close"], .close)'));
    await window.waitFor({ state: "detached" });
  }

  async function visit(name, window) {
    await window.evaluate((root) => root.querySelectorAll(".hh details").forEach((each) => (each.open = true)));
    await look(name, window);
    for (const { kind, selector } of await window.evaluate(openersIn, OPENERS)) {
      if (visited.has(kind)) continue;
      visited.add(kind);
      await visitNew(kind, () => press(window.locator(selector).first()));
    }
  }

  await gm.dice([]);
  await gm.advance(3600);
  await look("cards", frame.locator("#chat-log"));

  await press(frame.locator("#scene-controls button").first());
  const desk = frame.locator("#harsh-horizon-console");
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
  await look("forecast", desk);
  await press(desk.locator('[data-hh-open="forecast"]'));
  await press(desk.locator(`[data-hh-with='{"compact":true}']`));
  await look("compact", desk);

  const oneOfEachType = await gm.run(() => [...new Map(game.actors.map(({ type, id }) => [type, id]))]);
  for (const [type, id] of oneOfEachType) {
    await visitNew(
      `${type} sheet`,
      () => gm.run((id) => void game.actors.get(id).sheet.render(true), id),
      async (sheet) => {
        for (const tab of await sheet.locator(".hh-tab-link").all()) await press(tab);
      },
    );
  }
  await visitNew("region", () =>
    gm.run(() => {
      const behaviours = game.scenes.contents
        .flatMap(({ regions }) => regions.contents)
        .flatMap((each) => each.behaviors.contents);
      void behaviours[0].sheet.render(true);
    }),
  );
  const gear = await gm.run(() => game.actors.contents.flatMap(({ items }) => items.contents)[0]?.uuid);
  if (gear) await visitNew("item", () => gm.run((uuid) => void fromUuidSync(uuid).sheet.render(true), gear));
  for (const key of await gm.run(() => [...game.settings.menus.keys()]))
    await visitNew(key, () =>
      gm.run((key) => void new (game.settings.menus.get(key).type)().render({ force: true }), key),
    );
}
