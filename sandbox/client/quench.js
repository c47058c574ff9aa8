// Quench's part, for `&quench` in the address: its hook at `setup`, and real Mocha and Chai behind `runBatches`.
import { assert } from "/vendor/chai/index.js";

await import("/vendor/mocha/mocha.js");

const batches = new Map();

/** Resolves to each test, and each hook that failed. */
function runBatches() {
  const { Mocha, mocha } = window;
  mocha.suite = new Mocha.Suite("", new Mocha.Context(), true);
  mocha.setup({ ui: "bdd", reporter: class {} });
  mocha.cleanReferencesAfterRun(false);
  const { describe, it, before, after, beforeEach, afterEach } = Mocha;
  for (const [key, batch] of batches)
    describe(key, () => void batch({ describe, it, before, after, beforeEach, afterEach, assert }));
  const results = [];
  return new Promise((resolve) =>
    mocha
      .run(() => resolve(results))
      .on("pass", ({ title }) => results.push({ title }))
      .on("fail", ({ title }, error) => results.push({ title, error: error.message })),
  );
}

window.quench = { batches, registerBatch: (key, batch) => batches.set(key, batch), runBatches };
Hooks.once("setup", () => Hooks.callAll("quenchReady", window.quench));
