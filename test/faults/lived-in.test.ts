import { expect, it } from "vitest";
import { LivedInEvening } from "./lived-in/evening.js";
import { batchesOf, failuresIn } from "./seeds.js";

it.each(batchesOf(150))("lived-in evenings %i to %i keep the six promises after every step", async (first, last) => {
  let operations = 0;
  const failures = await failuresIn(first, last, async (seed) => {
    const { network } = await new LivedInEvening(seed).play();
    operations += network.documents.settings.get("head")?.count ?? 0;
  });
  expect(failures).toEqual([]);
  expect(operations).toBeGreaterThan(5 * (last - first));
});

it("shows no player a hidden character whose move with the party was refused", async () => {
  expect(await failuresIn(8859, 8859, (seed) => new LivedInEvening(seed).play())).toEqual([]);
});

it("leaves a fight's turns to its tracker while a picture is shown", async () => {
  expect(await failuresIn(371, 371, (seed) => new LivedInEvening(seed).play())).toEqual([]);
});

it("keeps an Undo of a minute that a stale tick crosses just as the calendar slows down", async () => {
  expect(await failuresIn(2265, 2265, (seed) => new LivedInEvening(seed).play())).toEqual([]);
});

it("counts ten passed seconds once, between a stale tick and a fresh one of a calendar that has slowed down", async () => {
  expect(await failuresIn(9408, 9408, (seed) => new LivedInEvening(seed).play())).toEqual([]);
});
