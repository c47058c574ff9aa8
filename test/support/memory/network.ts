// Several windows running the real application against one server in memory, on a clock that the test controls.
import { setImmediate } from "node:timers/promises";
import Queue from "tinyqueue";
import { MODULE_ID } from "../../../src/app/module-id.js";
import { isPlayedElsewhere } from "../../../src/app/presence/tokens.js";
import { readOne } from "../../../src/app/reading/read-snapshot.js";
import { statusOf } from "../../../src/app/reading/status.js";
import { cardUuid, itemUuid } from "../../../src/app/storage/changes.js";
import { HEAD } from "../../../src/app/storage/ledger.js";
import { Relay } from "../../../src/app/writer/relay.js";
import { seededDice } from "../../../src/core/dice.js";
import { Documents } from "./documents.js";
import { createTable, gameOf, OWN_TOKEN } from "./table.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** What a change does to tokens. An update is a player's move if it says `byPlayer`. */
function deedsIn({ kind, uuid, data, patches, byPlayer }, documents) {
  const deed = (how, token, { actor }) => ({ how, token, actor, scene: token.split(".", 2).join(".") });
  if (byPlayer) return patches.map((patch) => deed("walked", patch.uuid, documents.get(patch.uuid)));
  if (!/^Scene\.[^.]+\.Token\.[^.]+$/.test(uuid)) return [];
  return [kind === "create" ? deed("created", uuid, data) : deed("deleted", uuid, documents.get(uuid))];
}

class Window {
  open = true;
  warnings = [];
  #listeners = [];
  #makesOurSteps = false;
  /** Each direction keeps its order, however long a message takes. */
  #lastArrival = { up: 0, down: 0 };

  constructor(network, user) {
    Object.assign(this, {
      network,
      user,
      documents: new Documents(network.documents),
      online: [...network.online, user],
    });
    this.table = createTable(this.documents, () => this.online, network.settings);
    const write = async (change) => {
      const sent = network.hook(change, this);
      if (sent) await this.write(sent);
    };
    const store = {
      save: (key, data) => write({ kind: "setting", key, data }),
      update: (patches) => write({ kind: "update", patches }),
      createItem: (actor, data) => write({ kind: "create", uuid: itemUuid(actor, data._id), data }),
      remove: (uuid) => write({ kind: "remove", uuid }),
      setBadge: (uuid, badge, shown) =>
        write({ kind: "update", patches: [{ uuid, values: { [`badges.${badge}`]: shown } }] }),
      moveToken(uuid, to, how) {
        const reached = how === "walk" ? network.walls(to) : to;
        const patch = uuid.endsWith(OWN_TOKEN)
          ? {
              uuid: uuid.slice(0, -OWN_TOKEN.length),
              values: {
                token: {
                  ...network.documents.get(uuid.slice(0, -OWN_TOKEN.length)).token,
                  ...reached,
                  ...network.regionsAt(uuid, reached),
                },
              },
            }
          : { uuid, values: { ...reached, ...network.regionsAt(uuid, reached) } };
        return write({ kind: "update", patches: [patch] });
      },
      advanceTime: (seconds, ours) => {
        this.#makesOurSteps = true;
        return write({ kind: "time", time: this.documents.time + seconds, ours });
      },
      putCard: (id, card) => write({ kind: "create", uuid: cardUuid(id), data: { flags: { [MODULE_ID]: { card } } } }),
    };
    const wire = {
      userId: user,
      activeGM: () => this.online.filter((name) => name.startsWith("gm")).sort()[0] ?? null,
      send: (message) => this.travel("up", () => network.relay(viaJson(message), this)),
      listen: (listener) => this.#listeners.push(listener),
      wait: (milliseconds) =>
        new Promise((resolve) => network.schedule(network.now + milliseconds, () => this.open && resolve())),
      newId: () => String(++network.lastId).padStart(16, "0"),
      recall: () => network.browsers.get(user),
      remember: (note) => network.browsers.set(user, note),
    };
    const dice = { roll: (count, sides) => network.dice.roll(count, sides) };
    this.relay = new Relay(
      {
        table: this.table,
        store,
        wire,
        dice,
        log: (error) => network.errors.push(error),
        warn: (trouble) => [this, network].forEach(({ warnings }) => warnings.push(trouble)),
      },
      () => gameOf(network.settings),
    );
  }

  travel(direction, arrive) {
    const at = (this.#lastArrival[direction] = Math.max(
      this.#lastArrival[direction],
      this.network.now + this.network.latency(),
    ));
    this.network.schedule(at, () => this.open && arrive());
  }

  write = (change) =>
    new Promise((resolve, reject) =>
      this.travel("up", () => this.network.receive(viaJson(change), this, resolve, reject)),
    );

  /** A calendar in this window sends the time that the window knows, plus its step. */
  advance = (seconds) =>
    this.write({
      kind: "time",
      time: this.documents.time + seconds,
      step: seconds,
      from: this.#makesOurSteps ? this.documents.time : undefined,
    });

  hear(message, sender) {
    for (const listener of this.#listeners) listener(message, sender);
  }

  /** As Foundry's hooks would tell the module. */
  learn(change, from) {
    this.network.onLearn(change, this, from);
    const before = this.documents.time;
    const deeds = deedsIn(change, this.documents).filter(
      (deed) => deed.how !== "walked" || isPlayedElsewhere(this.table, deed),
    );
    this.documents.apply(change);

    if (change.kind === "time") this.relay.writer.tick(change.time, change.time - before, change);
    else if (change.key === HEAD) this.relay.writer.ledgerMoved();
    else if (!change.uuid?.startsWith("ChatMessage")) this.relay.writer.changed({ crossing: change.crossing, deeds });
  }

  /** Sends a command, lets the network run until all is quiet, and gives its outcome. */
  async do(command) {
    const outcome = this.relay.request(command);
    outcome.catch(() => {});
    await this.network.quiet();
    return outcome;
  }

  status = (uuid) => statusOf(readOne(this.table, uuid), uuid, { id: this.user, isGM: this.user.startsWith("gm") });
}

export class Network {
  now = 0;
  lastId = 0;
  windows = [];
  /** Every write applied, in order. */
  log = [];
  /** From every window, open or not. */
  warnings = [];
  errors = [];
  /** By user, what their browser remembers. */
  browsers = new Map();
  /** The host's or another module's say on a write of ours: it returns what is sent, or nothing to refuse it silently. */
  hook = (change, _window) => change;
  /** Told of each write as it reaches a window. */
  onLearn = (_change, _window, _from) => undefined;
  /** Where a walk to this position ends. */
  walls = (to) => to;
  /** What a token's regions are once the module has moved it. Left alone, those at x = 0 are in none. */
  regionsAt = (_token, { x }) => (x === 0 ? { behaviours: [] } : {});
  latency = () => 1;
  /** May return "reject", "repeat" or "lostAnswer" for a write. */
  fault = () => null;
  #agenda = new Queue([], (a, b) => a.at - b.at || a.order - b.order);
  #order = 0;

  /** `documents` are by UUID. `settings` are the rule set's id and any options. */
  constructor(documents, { seed = 1, users = ["gm", "gm2", "ann", "bo"], ...settings } = {}) {
    const people = users.map((name) => [`User.${name}`, { name, darkness: 0 }]);
    this.documents = new Documents({ byUuid: [...people, ...Object.entries(documents)], settings: [], time: 0 });
    this.settings = { rules: "coriolis", ...settings };
    this.dice = seededDice(seed);
  }

  get online() {
    return this.windows.map(({ user }) => user);
  }

  schedule = (at, task) => this.#agenda.push({ at, task, order: this.#order++ });

  /** Runs until that many milliseconds have passed, or until nothing is left to happen. */
  async quiet(milliseconds = Infinity) {
    const until = this.now + milliseconds;
    await setImmediate();
    for (let steps = 0; this.#agenda.peek()?.at <= until; steps++) {
      if (steps > 100_000) throw new Error("The network never goes quiet.");
      const { at, task } = this.#agenda.pop();
      this.now = at;
      task();
      await setImmediate();
    }
    if (until < Infinity) this.now = until;
  }

  join(user) {
    const window = new Window(this, user);
    this.windows.push(window);
    this.#announce();
    window.relay.writer.changed();
    return window;
  }

  /** Whatever it had on its way is lost. */
  drop(window) {
    window.open = false;
    this.windows = this.windows.filter((each) => each !== window);
    this.#announce();
  }

  /** Foundry tells of users, not of windows: closing one of a user's two is silent. */
  #announce() {
    const { online } = this;
    for (const window of this.windows) {
      window.travel("down", () => {
        const changed = new Set(online).size !== new Set(window.online).size;
        window.online = online;
        if (changed) window.relay.writer.changed();
      });
    }
  }

  relay(message, from) {
    for (const window of this.windows)
      if (window !== from) window.travel("down", () => window.hear(message, from.user));
  }

  /** A write by anyone, the module or not. */
  commit(change, from) {
    this.documents.check(change);
    this.documents.apply(change);
    this.log.push({ ...change, from });
    for (const window of this.windows) window.travel("down", () => window.learn(change, from));
  }

  receive(change, from, resolve, reject) {
    const fault = this.fault(change, from);
    try {
      if (!from.open) return;
      if (fault === "reject") throw new Error("rejected");
      this.commit(change, from);
      if (fault === "repeat") this.commit(change, from);
      if (fault === "lostAnswer") throw new Error("timed out");
      from.travel("down", resolve);
    } catch (error) {
      from.travel("down", () => reject(error));
    }
  }

  edit = (uuid, values) => this.commit({ kind: "update", patches: [{ uuid, values }] });
  moveClock = (seconds, more) => this.commit({ ...more, kind: "time", time: this.documents.time + seconds });
}
