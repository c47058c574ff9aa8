// A derelict with prepared events that all set its radiation, for tests of their order.
import { readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { waitsIn } from "../../src/app/schedules/dating.js";
import { HOUR } from "../../src/core/time.js";
import { activate, expose } from "./campaign.js";
import { DERELICT, prepared } from "./cantina.js";
import { schedule } from "./weather.js";

/** The derelict has weak radiation, and an event for each of these times and levels, named A, B and so on. */
export async function derelict(events, radiation = "weak") {
  const world = await prepared();
  await world.gm.do(expose(DERELICT, { radiation }));
  for (const [index, [start, level]] of events.entries())
    await world.gm.do(schedule(DERELICT, { name: "ABCDEF"[index], in: start, conditions: { radiation: level } }));
  function read(how) {
    const snapshot = readSnapshot(world.gm.table, { reach: "map", named: [DERELICT] });
    return how(snapshot, snapshot.places.get(DERELICT));
  }
  const hoursTo = (place) => Object.fromEntries(world.eventsAt(place).map(({ name, at }) => [name, at / HOUR]));
  async function runAt(hour) {
    await world.moveClock(((hour - world.hour() + 24) % 24) * HOUR);
    await activate(world, DERELICT);
    return hoursTo(DERELICT);
  }
  const offers = () =>
    [...read(waitsIn).values()].flatMap(({ after, canGoFirst = true }) => (canGoFirst && after?.name) || []);
  return { ...world, read, hoursTo, runAt, offers };
}

export const putBefore = (id, other) => ({ type: "putBefore", target: DERELICT, id, other });
