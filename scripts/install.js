// Installs the locked dependencies unless they are already there, so that each npm script works on a fresh clone.
import { execSync } from "node:child_process";
import { lstatSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// `npm ci` would empty the folder that a link points to, and another checkout may be using it.
const isLinked = lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
