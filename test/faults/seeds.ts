// `npm run faults` plays 10,000 evenings of each kind. `SEED=123 npm run faults` plays that one again.
const BATCH = 50;

/** The first and last seed of each batch. `npm test` plays `quickCount`. */
export function batchesOf(quickCount) {
  const { SEED, npm_lifecycle_event: script } = process.env;
  if (SEED) return [[Number(SEED), Number(SEED)]];
  const count = script === "faults" ? 10_000 : quickCount;
  return Array.from({ length: count / BATCH }, (_, batch) => [batch * BATCH + 1, (batch + 1) * BATCH]);
}

export async function failuresIn(first, last, play) {
  const failures = [];
  for (let seed = first; seed <= last; seed++) {
    try {
      await play(seed);
    } catch (error) {
      failures.push(`SEED=${seed}: ${error.message.slice(0, 400)}`);
    }
  }
  return failures;
}
