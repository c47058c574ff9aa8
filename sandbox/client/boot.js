// Starts one user's window in Foundry's order: init, i18nInit, documents, setup, interface, ready.
import { firstMessage } from "./connection.js";
import { followServer, loadDocuments, setActive } from "./documents/world.js";
import { installCollections, installGlobals } from "./globals.js";
import { loadLanguages } from "./i18n.js";
import { drawInterface } from "./interface/index.js";
import { activateKeybindings } from "./keybindings.js";
import { listModule, readModule, readSystem, runPackage } from "./packages.js";
import { loadSettings } from "./settings.js";
import { reportError } from "./strict.js";
import { installSystemGlobals } from "./system-globals.js";

const { sandbox } = parent;

// The browser also sends this event, with no error in it, when it puts off a resize notice to the next frame.
addEventListener(
  "error",
  (event) => event.message.startsWith("ResizeObserver loop") || reportError(event.error ?? event.message),
);
addEventListener("unhandledrejection", (event) => reportError(event.reason));

const { database, userId, active, paused } = await firstMessage;
const isRealSystem = sandbox.world === "system";
const system = isRealSystem
  ? await readSystem(sandbox.served.system)
  : await import(`../hosts/${sandbox.world === "exp" ? "plain" : sandbox.world}.js`);
const moduleIds = [...(sandbox.query.has("off") ? [] : ["harsh-horizon"]), ...sandbox.query.getAll("addon")];
const modules = await Promise.all(moduleIds.map(readModule));

if (sandbox.query.get("theme") === "light") document.body.className = "theme-light";
installGlobals(userId, system);
game.paused = paused;
loadSettings(database);
modules.forEach(listModule);
if (isRealSystem) installSystemGlobals();
else Hooks.once("init", system.init);
await runPackage(system, "system");
for (const module of modules) await runPackage(module, "modules");
if (sandbox.query.has("quench")) await import("./quench.js");

Hooks.callAll("init");
activateKeybindings();
await loadLanguages([system, ...modules]);
Hooks.callAll("i18nInit");
installCollections();
loadDocuments(database);
setActive({ active });
Hooks.callAll("setup");
drawInterface();
game.ready = true;
Hooks.callAll("ready");
followServer(database);

if (game.user.isActiveGM) sandbox.furnishing ??= import("../demo/index.js").then((demo) => demo.furnish());
