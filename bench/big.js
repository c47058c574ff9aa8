// What the module adds to everyday actions in a big world, and in one that has a tenth as much that is not in play.
import { statSync } from "node:fs";
import { launch } from "../e2e/support/browser.js";
import { installHelpers, User } from "../e2e/support/user.js";
import { serve } from "../sandbox/serve.js";
import { TABLES } from "./big-tables.js";
import { BIG, grow, makeSeed, SMALL } from "./big-world.js";
import { openPair } from "./meter.js";

const WARM_UP = 3;
const RUNS = 9;
const VIEWERS = { gm: "GM", player: "player" };
/** A share below this part of the action's cost with the module off cannot be told from noise, and counts as that. */
const LEAST_SHARE = 0.15;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function seedWorld(browser, address) {
  const page = await browser.newPage();
  await page.addInitScript(installHelpers);
  await page.goto(`${address}/?world=coriolis&users=gm,player1&empty&greeted`);
  await (await new User(page, "gm").ready()).run(makeSeed);
  const seed = await page.evaluate(() => sandbox.server.database);
  await page.close();
  return seed;
}

/** The worlds take turns, so that a slow moment of the machine falls on all alike. */
async function sample(worlds, { run, reloads, before, between, after }) {
  const inAll = (action) => action && Promise.all(Object.values(worlds).map(({ act }) => act(action)));
  const samples = Object.fromEntries(Object.keys(worlds).map((name) => [name, []]));
  await inAll(before);
  for (let index = 0; index < WARM_UP + RUNS; index++) {
    await inAll(between);
    for (const [name, { act, reload }] of Object.entries(worlds))
      samples[name].push(await (reloads ? reload() : act(run, index)));
  }
  await inAll(after);
  return samples;
}

function figuresOf(samples, what, { most, mostShare }) {
  return Object.entries(VIEWERS).flatMap(([viewer, who]) => {
    const cost = (world) => median(samples[world].slice(WARM_UP).map((each) => each[viewer].milliseconds));
    const share = (size) => Math.max(cost(size) - cost(`${size}Off`), LEAST_SHARE * cost("bigOff"));
    const both = (above, below) => `${above.toFixed(1)} ÷ ${below.toFixed(1)} ms`;
    return [
      {
        what: `${who}, ${what}: module on ÷ off (${both(cost("big"), cost("bigOff"))})`,
        value: cost("big") / cost("bigOff"),
        most,
      },
      {
        what: `${who}, ${what}: the module's share, big ÷ small (${both(share("big"), share("small"))})`,
        value: share("big") / share("small"),
        most: mostShare,
      },
    ];
  });
}

/** Runs in the page. The least time for one call, over several spells of calls. */
function timeStatus() {
  const actor = named("Hero 0");
  const spell = () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 20; calls++) hh().status(actor);
    return (performance.now() - start) / calls;
  };
  return Math.min(...Array.from({ length: 15 }, spell));
}

const builtElsewhere = () => sandbox.builtActors().filter((uuid) => !uuid.startsWith(game.scenes.active.uuid)).length;

async function measure(worlds) {
  const { big, small } = worlds;
  if (!(await big.gm.run(() => window.cardsSeen()))) throw new Error("The count of redraws recognises no card.");
  const figures = [];
  let redrawn = 0;
  for (const { name, prepare, expose, actions } of TABLES) {
    if (prepare) for (const { act } of Object.values(worlds)) await act(prepare);
    if (expose) for (const { act } of [big, small]) await act(expose);
    for (const action of actions) {
      const samples = await sample(worlds, action);
      figures.push(...figuresOf(samples, `${action.name}, ${name}`, action));
      redrawn = Math.max(redrawn, ...samples.big.flatMap(({ gm, player }) => [gm.redrawn, player.redrawn]));
    }
  }
  for (const [viewer, who] of Object.entries(VIEWERS)) {
    const status = (await big[viewer].run(timeStatus)) / (await small[viewer].run(timeStatus));
    const built = await big[viewer].run(builtElsewhere);
    figures.push(
      { what: `${who}: status, big ÷ small`, value: status, most: 2 },
      { what: `${who}: token actors built on scenes that are not running`, value: built, most: 0 },
    );
  }
  for (const { check } of Object.values(worlds)) await check();
  return [...figures, { what: "Most cards that one action redrew with no change", value: redrawn, most: 0 }];
}

export async function measureBigWorld() {
  const [server, browser] = await Promise.all([serve(), launch()]);
  const address = `http://127.0.0.1:${server.address().port}`;
  try {
    const seed = await seedWorld(browser, address);
    const worlds = {};
    for (const [name, size] of Object.entries({ big: BIG, small: SMALL })) {
      const saved = grow(seed, size);
      worlds[name] = await openPair(browser, address, saved);
      worlds[`${name}Off`] = await openPair(browser, address, saved, "&off");
    }
    const size = Math.round(statSync("dist/harsh-horizon.js").size / 1_000);
    return [...(await measure(worlds)), { what: "The module's script, in KB", value: size }];
  } finally {
    await browser.close();
    server.close();
  }
}
