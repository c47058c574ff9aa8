// Settings and the clock (SOURCES.md, 3 and 9). A setting is stored as JSON text and replaced whole.
import { viaJson } from "../common/objects.js";
import { settingId } from "../server/server.js";
import { calendar } from "./calendar.js";
import { sendOperation } from "./connection.js";
import { drawSidebar } from "./interface/sidebar.js";

const registered = new Map([["core.time", { namespace: "core", key: "time", scope: "world", default: 0 }]]);
const stored = new Map();
/** Client settings are kept for each user's browser, and outlast a reload. */
const local = (parent.sandbox.browsers[window.name.split("#")[0]] ??= new parent.Object());

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

export function loadSettings(database) {
  for (const { key, value } of database.Setting) stored.set(key, JSON.parse(value));
}

export function settingWritten({ key, value }, options, userId) {
  const old = stored.get(key);
  stored.set(key, JSON.parse(value));
  if (key === "core.time")
    Hooks.callAll("updateWorldTime", time.worldTime, time.worldTime - (old ?? 0), options, userId);
  else registered.get(key)?.onChange?.(stored.get(key), options, userId);
}

async function write(key, value, options = {}) {
  if (JSON.stringify(stored.get(key)) === JSON.stringify(value)) return value;
  const changed = { value: JSON.stringify(value) };
  const isRefused = () =>
    Hooks.call("preUpdateSetting", settingDocument([key, stored.get(key)]), changed, options) === false;
  if (stored.has(key) && isRefused()) return stored.get(key);
  await sendOperation({
    action: "create",
    type: "Setting",
    data: [{ _id: settingId(key), key, value: JSON.stringify(value) }],
    options,
  });
  return value;
}

export const settingDeleted = ({ _id }) =>
  [...stored.keys()].forEach((key) => settingId(key) === _id && stored.delete(key));

/** Deleting a setting's document brings back its default, and calls no `onChange`. */
const settingDocument = ([key, value]) => ({
  key,
  value,
  delete: () => sendOperation({ action: "delete", type: "Setting", data: [{ _id: settingId(key) }], options: {} }),
});

export const settings = {
  storage: { get: (scope) => ({ world: [...stored].map(settingDocument) })[scope] },
  settings: registered,
  menus: new Map(),
  /** The sidebar's tab stands in for the settings window. */
  sheet: { render: () => drawSidebar("Settings") },
  register(namespace, key, config) {
    if (config.scope === "user") throw new Error("The sandbox does not model settings of scope user");
    registered.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu: (namespace, key, config) => settings.menus.set(`${namespace}.${key}`, config),
  get(namespace, key) {
    const config = configOf(namespace, key);
    if (config.scope === "client") return viaJson(local[`${namespace}.${key}`] ?? config.default) ?? null;
    return stored.has(`${namespace}.${key}`) ? stored.get(`${namespace}.${key}`) : (viaJson(config.default) ?? null);
  },
  async set(namespace, key, value) {
    const { type, scope, onChange } = configOf(namespace, key);
    const cleaned = type?.clean ? type.clean(value) : value;
    type?.check?.(cleaned, key);
    if (scope === "world") return write(`${namespace}.${key}`, cleaned);
    local[`${namespace}.${key}`] = viaJson(cleaned);
    onChange?.(cleaned);
    return cleaned;
  },
};

export const time = {
  calendar,
  get worldTime() {
    return stored.get("core.time") ?? 0;
  },
  get components() {
    return calendar.timeToComponents(time.worldTime);
  },
  advance: (seconds, options) => time.set(time.worldTime + seconds, options),
  set: (seconds, options) => write("core.time", seconds, options),
};
