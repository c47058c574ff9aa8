// Foundry's default calendar, a simplified Gregorian one that starts on 1 January of year 0 (SOURCES.md, 3).
const monthName = (month, lang) => new Date(2001, month).toLocaleString(lang, { month: "long" });

const MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].map((days, month) => ({
  name: `CALENDAR.GREGORIAN.${monthName(month, "en")}`,
  days,
}));

/** Stands in for Foundry's own texts. */
export const monthNames = (lang) => Object.fromEntries(MONTHS.map(({ name }, month) => [name, monthName(month, lang)]));

export const calendar = {
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
  months: { values: MONTHS },
  timeToComponents(seconds = 0) {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute } = calendar.days;
    const sizes = { second: secondsPerMinute, minute: minutesPerHour, hour: hoursPerDay, day: daysPerYear };
    const components = {};
    let left = Math.floor(seconds);
    for (const [part, size] of Object.entries(sizes)) {
      components[part] = ((left % size) + size) % size;
      left = Math.floor(left / size);
    }
    let month = 0;
    let dayOfMonth = components.day;
    while (dayOfMonth >= MONTHS[month].days) dayOfMonth -= MONTHS[month++].days;
    return { ...components, month, dayOfMonth, year: left };
  },
};
