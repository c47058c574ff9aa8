// The built module in the sandbox: round trips, idle ticks and the forecast.
import { launch } from "../e2e/support/browser.js";
import { installHelpers, User } from "../e2e/support/user.js";
import { serve } from "../sandbox/serve.js";

const [HOUR, DAY] = [3_600, 86_400];
const MIX = [
  { radiation: "weak" },
  { thirst: true, hunger: true },
  { cold: HOUR },
  { cold: DAY },
  { radiation: "weak", cold: 6 * HOUR },
  { radiation: "strong" },
];

/** Runs in the page. Ordinary characters have 4 to 9 hit points; hardy NPCs outlast any span. */
async function populate({ count, mix, hardy }) {
  const person = (_, seat) => {
    const strength = hardy ? 50_000 : 2 + Math.floor((seat % 6) / 2);
    const attributes = { strength: { value: strength }, agility: { value: 2 + Math.ceil((seat % 6) / 2) } };
    return {
      name: `Person ${seat}`,
      type: hardy ? "npc" : "character",
      system: { attributes, hitPoints: { value: 50_000 } },
    };
  };
  const actors = await Actor.create(Array.from({ length: count }, person));
  if (mix) for (const [seat, actor] of actors.entries()) await hh().expose(actor, mix[seat % mix.length]);
  await hh().settled();
}

async function roundTrips(open) {
  const { page, gm } = await open({ count: 50, mix: MIX.slice(0, 5), hardy: true });
  const worst = { writes: 0, cards: 0 };
  for (const seconds of [60, DAY, 30 * DAY, 365 * DAY]) {
    await page.evaluate(() => (sandbox.server.log.length = 0));
    await gm.api("passTime", seconds);
    await gm.settled();
    const types = await page.evaluate(() => sandbox.server.log.map(({ type }) => type));
    worst.writes = Math.max(worst.writes, types.filter((type) => type !== "Item" && type !== "ActiveEffect").length);
    worst.cards = Math.max(worst.cards, types.filter((type) => type === "ChatMessage").length);
  }
  return [
    { what: "Round trips to pass a minute, a day, a month or a year for 50 actors", value: worst.writes, most: 6 },
    { what: "Cards for each", value: worst.cards, most: 1 },
  ];
}

/** Runs in the page, with one sheet open. */
async function idleTicks() {
  const renders = [];
  Hooks.on("renderActorSheet", (sheet) => renders.push(sheet));
  parent.sandbox.server.log.length = 0;
  for (let tick = 0; tick < 20; tick++) await game.time.advance(1);
  await hh().settled();
  const writes = parent.sandbox.server.log.length - 20;
  let least = Infinity;
  for (let run = 0; run < 15; run++) {
    const start = performance.now();
    for (let tick = 0; tick < 2_000; tick++) Hooks.callAll("updateWorldTime", game.time.worldTime, 0);
    least = Math.min(least, performance.now() - start);
  }
  return { writes, renders: renders.length, least };
}

async function ticks(open) {
  const measured = [];
  for (const count of [10, 1_000]) {
    const { gm } = await open({ count });
    await gm.api("expose", "party", { thirst: true });
    await gm.environment("Person 0");
    measured.push(await gm.run(idleTicks));
  }
  const [few, many] = measured;
  return [
    {
      what: "Writes and redraws in 20 ticks with nothing due",
      value: few.writes + many.writes + few.renders + many.renders,
      most: 0,
    },
    { what: "Such a tick, 1,000 actors ÷ 10", value: many.least / few.least, most: 2 },
  ];
}

/** Runs in the page. */
async function timeForecast(seconds) {
  let [last, stall] = [performance.now(), 0];
  const pulse = setInterval(() => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]), 1);
  const start = performance.now();
  const outlooks = await hh().forecast(seconds);
  clearInterval(pulse);
  return { took: performance.now() - start, stall, margin: Math.max(...outlooks.map(({ margin }) => margin)) };
}

async function forecast(open) {
  const { gm } = await open({ count: 6, mix: MIX });
  const { took, stall, margin } = await gm.run(timeForecast, 30 * DAY);
  return [
    {
      what: `Forecast of six people over 30 days (±${(100 * margin).toFixed(1)} points) ÷ one second`,
      value: took / 1_000,
      most: 1,
    },
    { what: "Longest pause of the window meanwhile ÷ a tenth of a second", value: stall / 100, most: 1 },
  ];
}

export async function measureInBrowser() {
  const [server, browser] = await Promise.all([serve(), launch()]);
  async function open(people) {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(installHelpers);
    await page.goto(`http://127.0.0.1:${server.address().port}/?world=coriolis&users=gm&empty&greeted`);
    const gm = await new User(page, "gm").ready();
    await gm.run(populate, people);
    return { page, gm };
  }
  try {
    return [...(await roundTrips(open)), ...(await ticks(open)), ...(await forecast(open))];
  } finally {
    await browser.close();
    server.close();
  }
}
