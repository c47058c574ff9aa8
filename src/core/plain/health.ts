// Hit points, and the two numbers that some systems keep beside them. What it means to be at 0 is the game's business.
import type { Happening } from "../events.js";
import { wholeNumber } from "../fields.js";
import { withStats, type Person } from "../person.js";
import { personal, type Rule, type Stat, type Step } from "../rules.js";

declare module "../names.js" {
  interface Stats {
    tempHp: number;
    exhaustion: number;
  }
}

/** The level of exhaustion that kills. */
export const LAST_LEVEL = 6;

export const STATS: readonly Stat[] = [wholeNumber("tempHp", 0, 1e6), wholeNumber("exhaustion", 0, LAST_LEVEL)].map(
  (field) => ({ ...field, sheetOnly: true }),
);

/** Temporary hit points go first, and the rest stop at 0. `happening` is reported with it. */
export function hurt(person: Person, damage: number, happening: Happening, step: Step): Person {
  const { hp, stats, uuid } = person;
  const absorbed = Math.min(stats.tempHp ?? 0, damage);
  const lost = Math.min(Math.max(0, hp), damage - absorbed);
  step.report(person, { ...happening, hp: 0 - lost });
  const felt = { concerns: [uuid] };
  if (absorbed) step.report(person, { kind: "absorbed", words: { points: absorbed }, ...felt });
  if (hp > 0 && lost === hp) step.report(person, { kind: "wentDown", ...felt });
  if (hp <= 0 && damage > absorbed)
    step.report(person, { kind: "hurtWhileDown", words: { points: damage - absorbed }, ...felt });
  const spent = absorbed ? withStats(person, { tempHp: (stats.tempHp ?? 0) - absorbed }) : person;
  return { ...spent, hp: hp - lost };
}

export function exhaust(person: Person, levels: number, step: Step): Person {
  const { exhaustion } = person.stats;
  if (exhaustion === undefined) {
    step.report(person, { kind: "noExhaustion" });
    return person;
  }
  const level = Math.min(LAST_LEVEL, exhaustion + levels);
  const dead = level === LAST_LEVEL;
  step.report(person, { kind: "exhausted", words: { level }, concerns: [person.uuid] });
  if (dead) step.report(person, { kind: "dies", concerns: [person.uuid] });
  return { ...withStats(person, { exhaustion: level }), dead };
}

export const health: Rule = {
  meters: [
    {
      id: "tempHp",
      icon: "fa-shield-heart",
      worse: "lower",
      isRare: true,
      stat: "tempHp",
      of: ({ stats }) => stats.tempHp,
    },
    {
      id: "exhaustion",
      icon: "fa-battery-quarter",
      worse: "higher",
      stat: "exhaustion",
      of: ({ stats }) => stats.exhaustion,
    },
  ],

  actions: [
    {
      id: "revive",
      by: "gm",
      available: (person) => person.dead,
      run: personal((person, step) => {
        const { exhaustion = 0 } = person.stats;
        step.report(person, { kind: "broughtBack", concerns: [person.uuid] });
        const rested = exhaustion < LAST_LEVEL ? person : withStats(person, { exhaustion: LAST_LEVEL - 1 });
        return { ...rested, dead: false };
      }),
    },
  ],
};
