// Holds the world, orders all writes and passes messages between windows, each as JSON and never at once.
import { applyOperation, partsOf, WORLD_TYPES } from "../common/database.js";
import { viaJson } from "../common/objects.js";
import { ASSISTANT, checkOperation, GAMEMASTER } from "./permissions.js";

const userId = (name) =>
  name
    .replace(/[^a-z0-9]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);

const roleOf = (name) => (name.startsWith("gm") ? GAMEMASTER : name.startsWith("assistant") ? ASSISTANT : 1);

export const settingId = (key) => `setting:${key}`;

export class Server {
  /** Every write that was asked for, for tests that count round trips. */
  log = [];
  /** A test's hand on each write: it may wait, throw, or return "repeat". */
  fault = null;
  #paused = false;
  #windows = new Map();

  constructor(names, saved, settings = {}) {
    this.database = { ...Object.fromEntries(WORLD_TYPES.map((type) => [type, []])), ...viaJson(saved) };
    for (const name of names.filter((each) => !this.database.User.some((user) => user.name === each))) {
      this.database.User.push({ _id: userId(name), name, role: roleOf(name), permissions: {}, flags: {} });
    }
    const data = Object.entries(settings).map(([key, value]) => ({
      _id: settingId(key),
      key,
      value: JSON.stringify(value),
    }));
    applyOperation(this.database, { action: "create", type: "Setting", data });
  }

  /** Returns the window's end of a channel. Its first message is the world as it stands. */
  connect(windowName) {
    this.disconnect(windowName);
    const user = this.database.User.find(({ name }) => name === windowName.split("#")[0]);
    const { port1, port2 } = new MessageChannel();
    const window = { name: windowName, user, port: port1, inbox: Promise.resolve() };
    port1.onmessage = ({ data }) => (window.inbox = window.inbox.then(() => this.#receive(window, JSON.parse(data))));
    this.#windows.set(windowName, window);
    this.#send(window, {
      kind: "world",
      database: this.database,
      userId: user._id,
      active: this.#active(),
      paused: this.#paused,
    });
    this.#broadcast({ kind: "active", active: this.#active() }, window);
    return port2;
  }

  disconnect(windowName) {
    this.#windows.get(windowName)?.port.close();
    if (this.#windows.delete(windowName)) this.#broadcast({ kind: "active", active: this.#active() });
  }

  #active = () => [...this.#windows.values()].map(({ user }) => user._id);

  #send = (window, message) => window.port.postMessage(JSON.stringify(message));

  #broadcast(message, except) {
    for (const window of this.#windows.values()) if (window !== except) this.#send(window, message);
  }

  async #receive(window, { kind, requestId, operation, channel, payload, recipients, paused }) {
    if (kind === "pause") {
      this.#paused = paused;
      return this.#broadcast({ kind, paused, userId: window.user._id });
    }
    // A socket message is not echoed unless addressed, and carries the server's word for who sent it (SOURCES.md, 5).
    if (kind === "socket") {
      const hears = (other) => (recipients ? recipients.includes(other.user._id) : other !== window);
      for (const other of [...this.#windows.values()].filter(hears))
        this.#send(other, { kind, channel, payload, sender: window.user._id });
      return;
    }
    try {
      this.log.push({ window: window.name, ...operation });
      const fault = await this.fault?.(operation, window.name);
      if (this.#windows.get(window.name) !== window) return;
      for (const part of partsOf(operation)) checkOperation(this.database, window.user, part);
      this.#commit(operation, window, requestId);
      if (fault === "repeat" && ["update", "batch"].includes(operation.action)) this.#commit(operation, window);
      if (operation.type === "Combat" && operation.options.worldTime?.delta)
        this.#moveClock(operation.options.worldTime.delta, window);
    } catch (error) {
      this.#send(window, { kind: "refused", requestId, error: error.message });
    }
  }

  #commit(operation, window, requestId) {
    for (const part of partsOf(operation)) applyOperation(this.database, part);
    const message = { kind: "operation", operation, userId: window.user._id };
    this.#send(window, { ...message, requestId });
    this.#broadcast(message, window);
  }

  /** Combat moves the clock in a write of its own, whoever moved the tracker (SOURCES.md, 2). */
  #moveClock(delta, window) {
    const _id = settingId("core.time");
    const time = JSON.parse(this.database.Setting.find((setting) => setting._id === _id)?.value ?? 0);
    const data = [{ _id, key: "core.time", value: JSON.stringify(time + delta) }];
    this.#commit({ action: "create", type: "Setting", data, options: {} }, window);
  }
}
