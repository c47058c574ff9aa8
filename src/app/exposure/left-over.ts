// A hazard that ends can leave the rest of its interval behind, which stands still until the hazard is met again.
import type { Person } from "../../core/person.js";
import { DAY } from "../../core/time.js";
import { hazardOf } from "../../core/timeline.js";
import type { Setup } from "../storage/person.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";

/** Long enough for the cold of one night to be listed until the next. */
const LONG_SECONDS = DAY;

/** The person's left-over clocks as they now are. One that was not noted before dates from this moment. */
export function leftOverSince(snapshot: Snapshot, person: Person): Setup["leftOverSince"] {
  const { rules, options, world } = snapshot;
  const noted = setupOf(snapshot, person.uuid).leftOverSince;
  const timers = person.timers.filter(
    (timer) => timer.dueAt === null && hazardOf(rules, timer)?.every?.(person, options) === null,
  );
  return Object.fromEntries(timers.map(({ hazard }) => [hazard, noted[hazard] ?? world.at]));
}

/** The hazards whose clocks have long been left over. */
export const longPaused = (snapshot: Snapshot, person: Person): string[] =>
  Object.entries(leftOverSince(snapshot, person))
    .filter(([, since]) => snapshot.world.at - since >= LONG_SECONDS)
    .map(([hazard]) => hazard);
