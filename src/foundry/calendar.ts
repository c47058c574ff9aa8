import { MODULE_ID } from "../app/module-id.js";
import { clockText, type Calendar } from "../core/calendar.js";
import { readTimeOfDay } from "../core/quantity/time-of-day.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { explain, notify, t } from "./language.js";

export const SUN_SETTINGS = ["dawn", "dusk"] as const;
type SunSetting = (typeof SUN_SETTINGS)[number];

/** Foundry's calendar, with the sun up for the middle half of the day. */
function plainCalendar(): Calendar {
  const { hoursPerDay, minutesPerHour, secondsPerMinute: minuteSeconds } = game.time.calendar.days;
  const hourSeconds = minutesPerHour * minuteSeconds;
  const daySeconds = hoursPerDay * hourSeconds;
  // A calendar module may start its first day at any hour.
  const { hour, minute, second } = game.time.calendar.timeToComponents(0);
  const midnight = 0 - (hour * hourSeconds + minute * minuteSeconds + second);
  const quarter = Math.round(daySeconds / 4);
  return { daySeconds, hourSeconds, minuteSeconds, midnight, dawn: quarter, dusk: daySeconds - quarter };
}

function withSun(plain: Calendar): Calendar {
  const read = (key: SunSetting) => {
    const value = game.settings.get(MODULE_ID, key).trim();
    return value ? readTimeOfDay(value, plain, { field: { key: `setting.${key}.name` }, value }) : plain[key];
  };
  const calendar = { ...plain, dawn: read("dawn"), dusk: read("dusk") };
  if (calendar.dawn === calendar.dusk) throw new Refusal("dawnIsDusk");
  return calendar;
}

/** While the GM's dawn and dusk cannot be read, the usual ones hold. */
export function readCalendar(): Calendar {
  const plain = plainCalendar();
  const calendar = orRefusal(() => withSun(plain));
  return calendar instanceof Refusal ? plain : calendar;
}

export function warnOfBadSun(): void {
  const plain = plainCalendar();
  const calendar = orRefusal(() => withSun(plain));
  if (!(calendar instanceof Refusal) || !game.user.isGM) return;
  const [dawn = "", dusk = ""] = SUN_SETTINGS.map((key) => clockText(plain, plain.midnight + plain[key]));
  notify(t("clock.usualSun", { reason: explain(calendar), dawn, dusk }));
}

/** "Day 4, 18:00", or with the month where the calendar has months. */
export function dateText(worldTime: number): string {
  const { calendar } = game.time;
  const { day, month, dayOfMonth } = calendar.timeToComponents(worldTime);
  // Seasons & Stars has no `dayOfMonth`. Its `day` is that, and both it and `month` start at 1.
  const isFromOne = (dayOfMonth as number | undefined) === undefined;
  const time = clockText(plainCalendar(), worldTime);
  const name = calendar.months?.values[isFromOne ? month - 1 : month]?.name;
  if (name === undefined) return t("clock.day", { day: isFromOne ? day : day + 1, time });
  return t("clock.date", { day: isFromOne ? day : dayOfMonth + 1, month: game.i18n.localize(name), time });
}
