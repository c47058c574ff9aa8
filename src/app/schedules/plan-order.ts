// A plan that is not marked `inTurn` may list its events by the clock at which it was saved. Only its GM can tell.
import { secondsToHour, type Now } from "../../core/calendar.js";
import { comesOnce, sharesCondition } from "../../core/hours/order.js";
import type { Plan } from "../storage/place.js";

type Planned = Plan["events"][number];

const ownTime = ({ in: seconds, hour }: Planned, { calendar, worldTime }: Now) =>
  hour === undefined ? seconds : secondsToHour(calendar, worldTime, hour);

/** A time of day that would now have to wait for an `earlier` event, where that may not be meant. */
export function doubtIn(plan: Plan, now: Now): { event: Planned; earlier: Planned } | undefined {
  const once = plan.events.filter((event) => comesOnce({ ...event, at: event.in }));
  const isByClock = once.every((each, index) => each.keepsTime === undefined && each.in >= (once[index - 1]?.in ?? 0));
  if (plan.inTurn || !isByClock) return undefined;
  const pairs = once.flatMap((event, index) => once.slice(0, index).map((earlier) => ({ event, earlier })));
  return pairs.find(
    ({ event, earlier }) =>
      event.hour !== undefined && sharesCondition(event, earlier) && ownTime(event, now) < ownTime(earlier, now),
  );
}

/** Its list says which event follows which. */
export const asListed = (plan: Plan): Plan =>
  plan.events.some(({ hour }) => hour !== undefined) ? { ...plan, inTurn: true } : plan;

/** Each event has the turn that its own time gives it now. */
export const byTheClock = (plan: Plan, now: Now): Plan =>
  asListed({ ...plan, events: plan.events.toSorted((one, other) => ownTime(one, now) - ownTime(other, now)) });
