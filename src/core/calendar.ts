import { DAY, HOUR, MINUTE } from "./time.js";

export const PHASES = ["day", "night"] as const;
export type Phase = (typeof PHASES)[number];

/** How the world's calendar divides a day, which need not last 24 hours. */
export interface Calendar {
  readonly daySeconds: number;
  readonly hourSeconds: number;
  readonly minuteSeconds: number;
  /** A world time at which some day begins. */
  readonly midnight: number;
  /** Seconds after midnight. The two differ. */
  readonly dawn: number;
  readonly dusk: number;
}

export const EARTH: Calendar = {
  daySeconds: DAY,
  hourSeconds: HOUR,
  minuteSeconds: MINUTE,
  midnight: 0,
  dawn: 6 * HOUR,
  dusk: 18 * HOUR,
};

/** The last world time, up to and including this one, at which it was this time of day. */
export function lastTimeOfDay({ daySeconds, midnight }: Calendar, worldTime: number, timeOfDay: number): number {
  const first = midnight + timeOfDay;
  return first + Math.floor((worldTime - first) / daySeconds) * daySeconds;
}

/** The first world time after this one at which it is this time of day. */
export const nextTimeOfDay = (calendar: Calendar, worldTime: number, timeOfDay: number): number =>
  lastTimeOfDay(calendar, worldTime, timeOfDay) + calendar.daySeconds;

/** Night begins at dusk itself, and day at dawn. */
export const phaseAt = (calendar: Calendar, worldTime: number): Phase =>
  lastTimeOfDay(calendar, worldTime, calendar.dawn) > lastTimeOfDay(calendar, worldTime, calendar.dusk)
    ? "day"
    : "night";

export const nextDawnOrDusk = (calendar: Calendar, worldTime: number): number =>
  Math.min(nextTimeOfDay(calendar, worldTime, calendar.dawn), nextTimeOfDay(calendar, worldTime, calendar.dusk));

export const nightSeconds = ({ dawn, dusk, daySeconds }: Calendar): number => (dawn - dusk + daySeconds) % daySeconds;

/** "06:00". */
export function clockText(calendar: Calendar, worldTime: number): string {
  const seconds = worldTime - lastTimeOfDay(calendar, worldTime, 0);
  return [seconds / calendar.hourSeconds, (seconds % calendar.hourSeconds) / calendar.minuteSeconds]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** The seconds to go to an hour that is counted from today's midnight. If that has gone by, it is tomorrow's. */
export function secondsToHour(calendar: Calendar, worldTime: number, hour: number): number {
  const moment = lastTimeOfDay(calendar, worldTime, 0) + hour;
  return (moment > worldTime ? moment : moment + calendar.daySeconds) - worldTime;
}

export interface Now {
  readonly calendar: Calendar;
  readonly worldTime: number;
}
