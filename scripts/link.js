// Links `dist` into a Foundry data folder, then rebuilds it on every change.
import { existsSync, lstatSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";

function fail(message) {
  console.error(message);
  process.exit(1);
}

const folder = process.argv[2] ?? fail("Name Foundry's data folder: npm run link -- /path/to/FoundryVTT");
const modules = [resolve(folder, "Data/modules"), resolve(folder, "modules")].find(existsSync);
if (!modules) fail(`${folder} has no Data/modules folder. Foundry's Configuration screen shows the User Data Path.`);

const link = resolve(modules, "harsh-horizon");
mkdirSync("dist", { recursive: true });
if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(resolve("dist"), link, "junction");
else if (!existsSync(link) || realpathSync(link) !== realpathSync("dist"))
  fail(`${link} already exists. Remove it first.`);

console.log(`Linked ${link}. Reload Foundry after each build.`);
await build({ build: { watch: {}, sourcemap: true } });
