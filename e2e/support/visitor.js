// Opens windows in any language, by what their controls do and not by what they say.
import { expect } from "vitest";

const WINDOWS = ".application, .window-app";

/** The controls that open a window and change nothing. So does any whose label ends in an ellipsis. */
const OPENERS = ["panel", "schedule", "newHazard", "editHazard", "editSupply", "import", "savePreset"];

/** One window of each kind is enough, but each panel and each example has other things on it. */
function openersIn(root, names) {
  const kindOf = (open, call) => (["panel", "exampleHazard"].includes(open) ? call : (call?.action ?? call?.kind));
  return [...root.querySelectorAll("button[data-hh-open]")]
    .filter(({ dataset, textContent }) => names.includes(dataset.hhOpen) || textContent.endsWith("\u2026"))
    .map(({ dataset: { hhOpen, hhWith } }) => {
      const kind = kindOf(hhOpen, JSON.parse(hhWith ?? "null"));
      return {
        kind: [hhOpen, hhOpen === "panel" ? fromUuidSync(kind).name : kind].join(" ").trim(),
        selector: `[data-hh-open="${hhOpen}"]${hhWith ? `[data-hh-with="${CSS.escape(hhWith)}"]` : ""}`,
      };
    });
}

/** Calls `look(name, locator)` at each view that it comes to, and then follows the view's openers. */
export function visitor(user, look) {
  const { frame } = user;
  const visited = new Set();
  const press = async (locator) => {
    await locator.evaluate((element) => element.click());
    await user.settled();
  };

  async function visitNew(name, open, prepare = () => {}) {
    const ids = () => frame.locator(WINDOWS).evaluateAll((all) => all.map(({ id }) => id));
    const before = await ids();
    await frame.locator(".notification").evaluateAll((all) => all.forEach((each) => each.remove()));
    await open();
    const fresh = async () => (await ids()).find((each) => !before.includes(each));
    await expect.poll(async () => (await fresh()) ?? (await user.notices())[0], { message: name }).toBeDefined();
    const id = await fresh();
    expect(id, `${name} opens a window, and does not say: ${await user.notices()}`).toBeDefined();
    const window = frame.locator(`[id="${id}"]`);
    await prepare(window);
    await visit(name, window);
    // The tray of drops has closed by itself.
    for (const close of await window.locator('.window-header :is([data-action="close"], .close)').all())
      await press(close);
    await window.waitFor({ state: "detached" });
  }

  async function visit(name, view) {
    await view.evaluate((root) => root.querySelectorAll(".hh details").forEach((each) => (each.open = true)));
    await look(name, view);
    for (const { kind, selector } of await view.evaluate(openersIn, OPENERS)) {
      if (visited.has(kind)) continue;
      visited.add(kind);
      await visitNew(kind, () => press(view.locator(selector).first()));
    }
  }

  const visitSheet = (name, uuid) =>
    visitNew(
      name,
      () => user.run((uuid) => void fromUuidSync(uuid).sheet.render(true), uuid),
      async (sheet) => {
        for (const tab of await sheet.locator(".hh-tab-link").all()) await press(tab);
      },
    );

  return { visited, press, visit, visitNew, visitSheet };
}
