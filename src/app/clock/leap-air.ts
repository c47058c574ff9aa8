// The GM may have set, refilled or swapped a suit's air before answering for a leap. The leap is then played on the air
// that there was, and takes none of today's.
import type { Person } from "../../core/person.js";
import { hazardOf, type RuleSet } from "../../core/rules.js";
import { putTimer, secondsLeft, timerOf, withTimeLeft } from "../../core/timers.js";
import { secondsIn, type Leap } from "../storage/clock.js";

export type Reserve = Leap["people"][number]["reserves"][number];

/** The clocks that can begin part empty, such as a suit's air. One that is begun anew has another length. */
export const reservesOf = (rules: RuleSet, { timers }: Person, at: number): Reserve[] =>
  timers
    .filter((timer) => hazardOf(rules, timer)?.fullSeconds !== undefined)
    .map((timer) => ({
      hazard: timer.hazard,
      lengthSeconds: timer.lengthSeconds,
      leftSeconds: secondsLeft(timer, at),
    }));

const isSameFill = (a: Reserve, b: Reserve) => a.hazard === b.hazard && a.lengthSeconds === b.lengthSeconds;

const reservesIn = ({ people }: Leap, uuid: string) => people.find((each) => each.uuid === uuid)?.reserves ?? [];

/** Of the reserves that the leap found, those that are not `present` any more, less what `earlier` leaps have used. */
export function replacedReserves(
  uuid: string,
  present: readonly Reserve[],
  leap: Leap,
  earlier: readonly Leap[],
): Reserve[] {
  return reservesIn(leap, uuid)
    .filter((then) => !present.some((now) => isSameFill(now, then)))
    .map((then) => {
      const drawing = earlier.filter((each) => reservesIn(each, uuid).some((other) => isSameFill(other, then)));
      return { ...then, leftSeconds: Math.max(1, then.leftSeconds - secondsIn(drawing)) };
    });
}

export function withReserves(person: Person, reserves: readonly Reserve[], at: number): Person {
  for (const { hazard, leftSeconds } of reserves) {
    const timer = timerOf(person, hazard);
    if (timer) person = putTimer(person, withTimeLeft(timer, at, leftSeconds));
  }
  return person;
}
