import { expect, it } from "vitest";
import { audit } from "./audit.js";
import { Evening } from "./evening.js";

// `npm run faults` plays 10,000. `SEED=123 npm run faults` plays that one again.
const COUNT = process.env.npm_lifecycle_event === "faults" ? 10_000 : 300;
const BATCH = 100;
const batches = process.env.SEED
  ? [[Number(process.env.SEED), Number(process.env.SEED)]]
  : Array.from({ length: COUNT / BATCH }, (_, batch) => [batch * BATCH + 1, (batch + 1) * BATCH]);

it.each(batches)(
  "evenings %i to %i apply each operation once or not at all, and all windows agree",
  async (first, last) => {
    const failures = [];
    let operations = 0;
    for (let seed = first; seed <= last; seed++) {
      try {
        operations += audit(await new Evening(seed).play());
      } catch (error) {
        failures.push(`SEED=${seed}: ${error.message.slice(0, 400)}`);
      }
    }
    expect(failures).toEqual([]);
    expect(operations).toBeGreaterThan(2 * (last - first));
  },
);
