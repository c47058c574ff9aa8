// Starts one user's window in Foundry's order: init, i18nInit, documents, setup, interface, ready.
import { firstMessage } from "./connection.js";
import { followServer, loadDocuments, setActive } from "./documents/world.js";
import { installCollections, installGlobals } from "./globals.js";
import { loadLanguages } from "./i18n.js";
import { drawInterface } from "./interface/index.js";
import { activateKeybindings } from "./keybindings.js";
import { loadSettings } from "./settings.js";
import { reportError } from "./strict.js";

const { sandbox } = parent;

// The browser also sends this event, with no error in it, when it puts off a resize notice to the next frame.
addEventListener(
  "error",
  (event) => event.message.startsWith("ResizeObserver loop") || reportError(event.error ?? event.message),
);
addEventListener("unhandledrejection", (event) => reportError(event.reason));

function addStyle(path, layer) {
  const style = Object.assign(document.createElement("style"), { textContent: `@import "${path}" layer(${layer});` });
  return new Promise((resolve) => document.head.append(Object.assign(style, { onload: resolve })));
}

/** Everything comes through the manifest, as in Foundry. */
async function loadModule(id) {
  const base = `/modules/${id}/`;
  const manifest = await (await fetch(`${base}module.json`)).json();
  game.modules.set(manifest.id, { ...manifest, active: true });
  for (const [name, types] of Object.entries(manifest.documentTypes ?? {})) {
    game.documentTypes[name].push(...Object.keys(types).map((type) => `${manifest.id}.${type}`));
  }
  await Promise.all(manifest.styles.map((path) => addStyle(base + path, "modules")));
  for (const path of manifest.esmodules) await import(base + path);
  return () => loadLanguages(base, manifest.languages);
}

const { database, userId, active, paused } = await firstMessage;
const system = await import(`../hosts/${sandbox.world === "coriolis" ? "coriolis" : "plain"}.js`);
if (sandbox.query.get("theme") === "light") document.body.className = "theme-light";
installGlobals(userId, system);
game.paused = paused;
loadSettings(database);
await Promise.all(system.styles.map((path) => addStyle(path, "system")));
Hooks.once("init", system.init);
const translate = sandbox.query.has("off") ? null : await loadModule("harsh-horizon");
if (sandbox.query.has("quench")) await import("./quench.js");

Hooks.callAll("init");
activateKeybindings();
await translate?.();
Hooks.callAll("i18nInit");
installCollections();
loadDocuments(database);
setActive({ active });
Hooks.callAll("setup");
drawInterface();
game.ready = true;
Hooks.callAll("ready");
followServer(database);

if (game.user.isActiveGM) sandbox.furnishing ??= import(`../demo/${sandbox.world}.js`).then((demo) => demo.furnish());
