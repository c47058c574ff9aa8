import { expect, it } from "vitest";
import { LivedInEvening } from "./lived-in/evening.js";
import { batchesOf, failuresIn } from "./seeds.js";

const reached = new Set();

it.each(batchesOf(100))("lived-in evenings %i to %i agree with the oracle after every step", async (first, last) => {
  let operations = 0;
  const failures = await failuresIn(first, last, async (seed) => {
    const evening = await new LivedInEvening(seed).play();
    operations += evening.network.documents.settings.get("head").count;
    for (const name of evening.reached) reached.add(name);
  });
  expect(failures).toEqual([]);
  expect(operations).toBeGreaterThan(10 * (last - first));
});

it.skipIf(process.env.SEED)("those evenings have come to all that they are meant to", () => {
  const calendars = ["secondly", "tenSecondly", "minutely", "button"].flatMap((name) =>
    ["writer's", "other"].map((window) => `${name} calendar in the ${window} window`),
  );
  const meant = [
    ...calendars,
    ...["deck plan", "spacewalk", "breached ship", "seal", "scheduled place", "out of air", "out of water", "camp"],
    ...["create", "remove", "create and remove", "remove and create", "held", "paused"],
    ...["apply", "ignore", "resume", "keep", "stay", "gone", "undo through"],
  ];
  expect(meant.filter((name) => !reached.has(name))).toEqual([]);
});
