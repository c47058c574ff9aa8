import type { Person } from "../../core/person.js";
import { hazardOf } from "../../core/rules.js";
import { isStopped, resumed } from "../../core/timers.js";
import type { Snapshot } from "../world/snapshot.js";
import { peopleInPlay } from "../exposure/admit.js";

/** The countdowns of those in play that stand still because their end was undone. */
export const stoppedClocks = (snapshot: Snapshot) =>
  peopleInPlay(snapshot).flatMap((person) =>
    person.timers
      .filter((timer) => isStopped(timer) && !hazardOf(snapshot.rules, timer)?.unlisted)
      .map((timer) => ({ person, timer })),
  );

/** The person as they would be if their stopped clocks went on from now. */
export const asIfResumed = ({ world }: Snapshot, person: Person): Person => ({
  ...person,
  timers: person.timers.map((timer) => (isStopped(timer) ? resumed(timer, world.at) : timer)),
});
