// Every window of ours, on a small laptop's screen.
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { switchTheme } from "./support/screen.js";
import { openTable } from "./support/table.js";
import { textFaults } from "./support/text-faults.js";
import { tour } from "./support/tour.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const LONG = { timeout: 400_000 };

/** What `check(locator, user)` finds in the GM's windows and on a player's screen, each with where it was first seen. */
async function faultsOn(options, check) {
  const table = await openTable({ demo: true, ...options });
  const faults = new Map();
  const lookAs = (user) => async (name, part) => {
    const fresh = (await check(part, user)).filter((fault) => !faults.has(fault));
    for (const fault of fresh) faults.set(fault, `${name}: ${fault}`);
    const file = `fault ${Object.values(options).join(" ")} ${name}`.replace(/\W+/g, "-");
    if (fresh.length) await user.page.screenshot({ path: `e2e/screenshots/${file}.png` });
  };
  await tour(table, lookAs);
  return [...faults.values()];
}

async function violations(part, user) {
  if (!(await user.run(() => "axe" in window))) await user.frame.addScriptTag({ path: AXE });
  const found = [];
  for (let turn = 0; turn < 2; turn++) {
    const run = async (root) => {
      const ours = root.matches(".hh")
        ? [root]
        : [...root.querySelectorAll(".hh")].filter((each) => each.checkVisibility());
      if (!ours.length) return [];
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
      const results = await window.axe.run(ours, { runOnly, resultTypes: ["violations"], iframes: false });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html.slice(0, 80)} ${any[0]?.message.slice(0, 130) ?? ""}`),
      );
    };
    found.push(...(await part.evaluate(run)));
    await switchTheme(user);
  }
  return found;
}

describe.each(["coriolis", "exp", "dnd5e"])("in the %s demo", (world) => {
  it.each(["en", "de", "es", "fr", "pt-BR", "sv"])("no text overlaps or is cut off in %s", LONG, async (lang) => {
    expect(await faultsOn({ world, more: `&lang=${lang}` }, (part) => part.evaluate(textFaults))).toEqual([]);
  });

  it.each(["en", "de"])("axe finds nothing against WCAG 2.1 AA in %s, in light or dark", LONG, async (lang) => {
    expect(await faultsOn({ world, more: `&lang=${lang}` }, violations)).toEqual([]);
  });
});

it("notices text that overlaps or is cut off", async () => {
  const { gm } = await openTable({ users: "gm" });
  await gm.run(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      `<div id="planted" class="hh"><p style="height: 0">Under</p><p>Over</p><button style="width: 20px">Too long</button>
      <select style="width: 80px"><option>Fits</option><option>Not when picked</option></select><p style="width: 20px">Vacuum</p></div>`,
    ),
  );
  expect(await gm.frame.locator("#planted").evaluate(textFaults)).toEqual([
    "“Too long” is cut off",
    "“Vacuum” is broken across lines",
    "“Under” overlaps “Over”",
    "“Not when picked” is cut off",
  ]);
});
