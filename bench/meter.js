// Measures all that an action makes a GM's window and a player's window do. Each has a page, and so a thread, of its
// own: what the GM's window sends is played again to the player's. The measure is that thread's processor time, with
// hooks, microtasks, timers, styles and layout in it, and without the time that other programs took.
import { installHelpers, User } from "../e2e/support/user.js";

/** Runs in each frame. It adds `quiet`, and counts each card that is drawn to the same markup as before. */
function installProbes() {
  const LONGEST_DELAY = 1_000;
  const { setTimeout: later, clearTimeout: cancel } = window;
  const timers = new Set();
  window.setTimeout = (callback, delay = 0, ...args) => {
    const id = later(() => (timers.delete(id), callback(...args)), delay);
    if (delay <= LONGEST_DELAY) timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));

  /** Resolves when a frame has been drawn with no write made and no timer left. */
  window.quiet = async () => {
    for (let writes = -1; timers.size || writes !== parent.sandbox.server.log.length;) {
      writes = parent.sandbox.server.log.length;
      await new Promise((resolve) => later(() => requestAnimationFrame(() => later(resolve)), 30));
    }
  };

  const drawn = new Set();
  window.cardsRedrawn = 0;
  const counted = (template) => (context, options) => {
    const html = template(context, options);
    if (!/^<\w+ class="hh-card[ "]/.test(html)) return html;
    // The text that is stored with a private card is its heading alone, and is the same at each rewrite.
    if (drawn.has(html) && html.includes("hh-card-section")) window.cardsRedrawn++;
    drawn.add(html);
    return html;
  };
  window.cardsSeen = () => drawn.size;
  document.addEventListener("readystatechange", () => {
    if (document.readyState !== "interactive" || !window.Handlebars) return;
    const { create } = Handlebars;
    Handlebars.create = () => {
      const environment = create();
      const { compile } = environment;
      return Object.assign(environment, { compile: (...args) => counted(compile(...args)) });
    };
  });
}

/** Runs in the top page. Connects the user who has no window here, and keeps what the server sends them. */
function connectOther(name) {
  window.heard = [];
  window.other = sandbox.server.connect(name);
  window.other.onmessage = ({ data }) => window.heard.push(data);
}

async function openWindow(browser, address, { name, other, saved, more }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installHelpers);
  await page.addInitScript(installProbes);
  await page.addInitScript(
    `if (window === top) window.savedWorld = JSON.parse(${JSON.stringify(JSON.stringify(saved))});`,
  );
  await page.goto(`${address}/?world=coriolis&users=${name}${more}`);
  await page.evaluate(connectOther, other);
  const user = await new User(page, name).ready();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1_000 * metrics.find((metric) => metric.name === "TaskDuration").value;
  };

  async function measure(action, argument) {
    const start = await busy();
    const redrawn = await user.frame.evaluate(`(async () => {
      cardsRedrawn = 0;
      await (${action})(${JSON.stringify(argument)});
      await quiet();
      return cardsRedrawn;
    })()`);
    return { milliseconds: (await busy()) - start, redrawn };
  }

  async function measureReload() {
    const start = await busy();
    await (await user.reload()).run(() => window.quiet());
    return { milliseconds: (await busy()) - start, redrawn: 0 };
  }
  return { page, user, measure, measureReload };
}

/** Runs in the player's frame. */
function replay(messages) {
  for (const message of messages) parent.other.postMessage(message);
}

/** Opens a saved world for both. `more` is added to the address. */
export async function openPair(browser, address, saved, more = "") {
  const [gm, player] = await Promise.all([
    openWindow(browser, address, { name: "gm", other: "player1", saved, more }),
    openWindow(browser, address, { name: "player1", other: "gm", saved, more }),
  ]);

  /** Runs `action` in the GM's window, and resolves to what it cost each of the two. */
  async function act(action, argument) {
    const forGm = await gm.measure(action, argument);
    const heard = await gm.page.evaluate(() => window.heard.splice(0));
    const sent = heard.filter((message) => ["operation", "socket"].includes(JSON.parse(message).kind));
    return { gm: forGm, player: await player.measure(replay, sent) };
  }

  /** As pressing F5 in each. */
  async function reload() {
    const forGm = await gm.measureReload();
    await act(() => {});
    return { gm: forGm, player: await player.measureReload() };
  }

  /** A figure from a window that has gone wrong, or has lost step, would mean nothing. */
  async function check() {
    const read = () => ({ errors: sandbox.errors, world: JSON.stringify(sandbox.server.database) });
    const [ofGm, ofPlayer] = await Promise.all([gm, player].map(({ page }) => page.evaluate(read)));
    const errors = [...ofGm.errors, ...ofPlayer.errors];
    if (errors.length) throw new Error(errors.join("\n"));
    if (ofGm.world !== ofPlayer.world) throw new Error("The player's world is not the GM's.");
  }

  await act(() => {});
  return { gm: gm.user, player: player.user, act, reload, check };
}
