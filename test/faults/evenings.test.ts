import { expect, it } from "vitest";
import { audit } from "./audit.js";
import { Evening } from "./evening.js";
import { batchesOf, failuresIn } from "./seeds.js";

it.each(batchesOf(200))(
  "evenings %i to %i apply each operation once or not at all, and all windows agree",
  async (first, last) => {
    let operations = 0;
    const failures = await failuresIn(first, last, async (seed) => {
      operations += audit(await new Evening(seed).play());
    });
    expect(failures).toEqual([]);
    expect(operations).toBeGreaterThan(2 * (last - first));
  },
);
