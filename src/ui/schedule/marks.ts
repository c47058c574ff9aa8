import type { Place } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { lastTimeOfDay, nightSeconds } from "../../core/calendar.js";
import { endOf, followsSun, inOrder, type TimedEvent } from "../../core/schedule.js";
import { spanText, t } from "../../foundry/language.js";
import { eventName } from "./words.js";

/** More nights than this would only be a blur. */
const NIGHTS_DRAWN = 45;

/** A reminder with no duration is a moment. A change with none lasts for good. */
const shadedUntil = (event: TimedEvent) =>
  Object.keys(event.conditions).length ? endOf(event) : event.at + (event.seconds ?? 0);

/** For `templates/schedule/marks.hbs`: the nights and timed events of these places, on a chart of the next `seconds`. */
export function marksOf(
  { calendar, worldTime, world }: Snapshot,
  places: readonly Place[],
  seconds: number,
  width: number,
) {
  const xOf = (after: number) => (Math.min(seconds, Math.max(0, after)) / (seconds || 1)) * width;
  const band = (from: number, to: number) => ({ x: xOf(from).toFixed(3), width: (xOf(to) - xOf(from)).toFixed(3) });
  const firstDusk = lastTimeOfDay(calendar, worldTime, calendar.dusk) - worldTime;
  const count = Math.ceil((seconds - firstDusk) / calendar.daySeconds);
  const drawsNights = count <= NIGHTS_DRAWN && places.some(({ schedule }) => followsSun(schedule));
  const dusks = Array.from({ length: drawsNights ? count : 0 }, (_, night) => firstDusk + night * calendar.daySeconds);
  const events = inOrder(places.flatMap(({ schedule }) => schedule.events)).filter(
    (event) => event.at <= world.at + seconds && endOf(event) > world.at,
  );
  return {
    nights: dusks.map((dusk) => band(dusk, dusk + nightSeconds(calendar))),
    events: events.map((event) => ({
      ...band(event.at - world.at, shadedUntil(event) - world.at),
      text:
        event.at > world.at
          ? t("schedule.mark", { event: eventName(event), time: spanText(event.at - world.at, 2) })
          : eventName(event),
    })),
  };
}
