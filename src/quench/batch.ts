// A script of its own. It knows the module only through the macro API, and its words are for developers.
import { assumptions } from "./assumptions.js";
import { flows } from "./flows.js";
import type { Context } from "./quench.d.js";
import { borrowWorld, clearUp } from "./stage.js";

export function batch(context: Context): void {
  const { describe, before, after, afterEach } = context;
  describe("Harsh Horizon", function () {
    this.timeout(20_000);
    let giveBack: (() => Promise<void>) | undefined;
    before(() => (giveBack = borrowWorld()));
    afterEach(clearUp);
    after(() => giveBack?.());
    describe("Foundry", () => assumptions(context));
    describe("Play", () => flows(context));
  });
}
