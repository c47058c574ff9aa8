// Prints each figure beside its target, and fails if one is missed. `node bench/run.js [PART ...]` runs only those parts.
import { cpus } from "node:os";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { measureBigWorld } from "./big.js";
import { measureInBrowser } from "./browser.js";

/** The core is bundled as the module is. */
async function measureCore() {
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
  return measureTimeline();
}

const PARTS = { timeline: measureCore, browser: measureInBrowser, big: measureBigWorld };

function report({ what, value, least = -Infinity, most = Infinity }) {
  const met = value !== false && value >= least && value <= most;
  const target = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : "";
  const shown = Number.isInteger(value) || typeof value === "boolean" ? String(value) : value.toFixed(2);
  console.log(`${met ? "ok    " : "MISSED"} ${shown.padStart(7)}  ${target.padEnd(12)} ${what}`);
  if (!met) process.exitCode = 1;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}
console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}\n`);
for (const name of asked.length ? asked : Object.keys(PARTS)) (await PARTS[name]()).forEach(report);
