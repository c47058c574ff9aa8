// Prints each figure beside its target, and fails if one is missed.
import { cpus } from "node:os";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { measureInBrowser } from "./browser.js";

setFlagsFromString("--expose-gc");
globalThis.gc = runInNewContext("gc");

const [{ output }] = await build({
  configFile: false,
  logLevel: "warn",
  build: { write: false, minify: false, lib: { entry: "bench/timeline.js", formats: ["es"], fileName: "timeline" } },
});
const { measureTimeline } = await import(
  `data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`
);

console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}\n`);
for (const { what, value, least = -Infinity, most = Infinity } of [
  ...measureTimeline(),
  ...(await measureInBrowser()),
]) {
  const met = value !== false && value >= least && value <= most;
  const target = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : "";
  const shown = Number.isInteger(value) || typeof value === "boolean" ? String(value) : value.toFixed(2);
  console.log(`${met ? "ok    " : "MISSED"} ${shown.padStart(7)}  ${target.padEnd(12)} ${what}`);
  if (!met) process.exitCode = 1;
}
