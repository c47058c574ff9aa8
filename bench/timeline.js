// The rules core alone, in Node. `run.js` bundles this file as the module is bundled.
import { seededDice } from "../src/core/dice.js";
import { DAY, HOUR, MINUTE } from "../src/core/time.js";
import { play } from "../test/support/coriolis.js";
import { advance } from "../src/core/timeline.js";

/** Hit points that outlast the span, so that nobody drops out of the work by dying. */
const HARDY = { hp: 100_000, maxHp: 100_000, isPlayer: false };
const MIX = [
  { cold: HOUR },
  { thirst: true, hunger: true },
  { cold: 6 * HOUR, hunger: true },
  { cold: DAY, thirst: true },
  { radiation: "weak", cold: DAY },
];

/** Each new Radiation Point adds a die to every later roll, so the scaling runs leave radiation out. */
const party = (actors, mix = MIX) =>
  play(
    Array.from({ length: actors }, (_, index) => ({
      ...HARDY,
      uuid: `p${index}`,
      conditions: mix[index % mix.length],
    })),
  );

const inOneStep = ({ world, context }, days, dice = seededDice(1)) => advance(world, days * DAY, { ...context, dice });

function byMinutes({ world, context }, days) {
  const stepping = { ...context, dice: seededDice(1) };
  for (let at = MINUTE; at <= days * DAY; at += MINUTE) ({ world } = advance(world, at, stepping));
  return { world };
}

/** The least of several runs, taken in turns so that a slow moment of the machine falls on all alike. */
function milliseconds(runs, tasks) {
  const least = tasks.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    tasks.forEach((task, index) => {
      const start = performance.now();
      task();
      least[index] = Math.min(least[index], performance.now() - start);
    });
  }
  return least;
}

/** What the result holds on the heap. */
function bytes(task) {
  const used = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const before = used();
  const kept = Array.from({ length: 5 }, task);
  return (used() - before) / kept.length;
}

export function measureTimeline() {
  const fifty = party(50);
  const rolls = [];
  const dice = seededDice(1);
  const { world } = inOneStep(fifty, 30, { roll: (count, sides) => (rolls.push(count), dice.roll(count, sides)) });
  const floor = () => rolls.forEach((count) => dice.roll(count, 6));
  // Each side is run for about the same time in all.
  const [step, drawing] = milliseconds(100, [() => inOneStep(fifty, 30), floor]);
  const [minutes] = milliseconds(5, [() => byMinutes(fifty, 30)]);

  const [small, large] = [50, 500].map((actors) => party(actors, MIX.slice(0, 4)));
  const tenSmall = () => Array.from({ length: 10 }, () => inOneStep(small, 30));
  const sizes = [() => inOneStep(large, 30), () => inOneStep(small, 300)];
  const [base, actors, days] = milliseconds(9, [tenSmall, ...sizes]);
  const [baseBytes, actorsBytes, daysBytes] = [() => inOneStep(small, 30), ...sizes].map(bytes);

  return [
    {
      what: "One step has the same outcome as a step a minute",
      value: JSON.stringify(world) === JSON.stringify(byMinutes(fifty, 30).world),
    },
    { what: `A step a minute ÷ one step (${step.toFixed(1)} ms)`, value: minutes / step, least: 8 },
    { what: "One step ÷ drawing its dice alone", value: step / drawing },
    { what: "Time, 500 actors ÷ 50", value: (10 * actors) / base, most: 12 },
    { what: "Time, 300 days ÷ 30", value: (10 * days) / base, most: 12 },
    { what: "Memory, 500 actors ÷ 50", value: actorsBytes / baseBytes, most: 12 },
    { what: "Memory, 300 days ÷ 30", value: daysBytes / baseBytes, most: 12 },
  ];
}
