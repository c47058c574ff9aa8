import { eventsAhead } from "../../app/schedules/dating.js";
import type { Place } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { lastTimeOfDay, nightSeconds } from "../../core/calendar.js";
import { endOf, followsSun, inOrder, isReminder, type TimedEvent } from "../../core/schedule.js";
import { spanText, t } from "../../foundry/language.js";
import { eventName } from "./words.js";

/** More nights or repeats than this would only be a blur. */
const MOST_DRAWN = 45;

/** A reminder with no duration is a moment. A change with none lasts for good. */
const shadedUntil = (event: TimedEvent) => (isReminder(event) ? event.at + (event.seconds ?? 0) : endOf(event));

/** Each time that an event comes within so many seconds, if its place runs from now on. */
function timesOf(event: TimedEvent, seconds: number): TimedEvent[] {
  if (event.byHand || event.at > seconds) return [];
  const { at, every = Infinity } = event;
  const count = Math.floor((seconds - at) / every);
  const repeats = Array.from({ length: count <= MOST_DRAWN ? count : 0 }, (_, index) => at + (index + 1) * every);
  return [event, ...repeats.map((later) => ({ ...event, at: later }))];
}

/** For `templates/schedule/marks.hbs`: the nights and timed events of these places, on a chart of the next `seconds`. */
export function marksOf(snapshot: Snapshot, places: readonly Place[], seconds: number, width: number) {
  const { calendar, worldTime } = snapshot;
  const xOf = (after: number) => (Math.min(seconds, Math.max(0, after)) / (seconds || 1)) * width;
  const band = (from: number, to: number) => ({ x: xOf(from).toFixed(3), width: (xOf(to) - xOf(from)).toFixed(3) });
  const firstDusk = lastTimeOfDay(calendar, worldTime, calendar.dusk) - worldTime;
  const count = Math.ceil((seconds - firstDusk) / calendar.daySeconds);
  const drawsNights = count <= MOST_DRAWN && places.some(({ schedule }) => followsSun(schedule));
  const dusks = Array.from({ length: drawsNights ? count : 0 }, (_, night) => firstDusk + night * calendar.daySeconds);
  const events = places.flatMap((place) => eventsAhead(snapshot, place));
  const marks = inOrder(events).flatMap((event) =>
    timesOf(event, seconds).map((time, _index, [first = time]) => ({
      ...band(time.at, shadedUntil(time)),
      text:
        first.at > 0 ? t("schedule.mark", { event: eventName(event), time: spanText(first.at, 2) }) : eventName(event),
    })),
  );
  return { nights: dusks.map((dusk) => band(dusk, dusk + nightSeconds(calendar))), events: marks };
}
