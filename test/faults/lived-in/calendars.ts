// Calendars that run by themselves, as those of other modules do.

/** The real milliseconds between two writes, the seconds of each, and how many are made. */
const CALENDARS = {
  secondly: ({ pick }) => ({ period: 1_000, step: () => 1, writes: pick([3, 12]) }),
  // Sixty times the real time that has gone by, which varies.
  tenSecondly: ({ pick, random }) => ({
    period: 10_000,
    step: () => 580 + Math.floor(random() * 40),
    writes: pick([2, 5, 12]),
  }),
  minutely: ({ pick }) => ({ period: 60_000, step: () => 60, writes: pick([2, 7]) }),
  button: ({ pick, random }) => ({ period: 400 + random() * 1_500, step: () => 600, writes: pick([1, 3, 6]) }),
};

/** Starts one in the writer's window or in the second GM's. Returns the real times of its writes. */
export function startCalendar(evening) {
  const { network, pick, gm, otherGM } = evening;
  const name = pick(Object.keys(CALENDARS));
  const { period, step, writes } = CALENDARS[name](evening);
  const window = pick([gm, otherGM ?? gm]);
  const times = Array.from({ length: writes }, (_, index) => network.now + 200 + index * period);
  for (const at of times) network.schedule(at, () => void window.advance(step()));
  evening.reached.add(`${name} calendar in the ${window === gm ? "writer's" : "other"} window`);
  return times;
}
