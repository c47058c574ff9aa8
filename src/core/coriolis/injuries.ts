import { rollOne, sum } from "../dice.js";
import { has, tally, withTally, type Injury, type Person } from "../person.js";
import { readSpan, TIME_UNITS, unitNames } from "../quantity.js";
import { Refusal, type Word } from "../refusal.js";
import { personal, type Rule, type Step } from "../rules.js";
import { firstDueAt, startTimer, stopTimer, timerOf } from "../timers.js";
import { healingBlock } from "./healing-block.js";
import { TALENT_NAMES } from "./talent-names.js";

export const DEATH = "death";
export const MENDING = "mending";

const INJURIES_DEALT = "injuriesDealt";
const BLANK = { cause: null, name: "", fatal: false, timeLimit: "", healTime: "", template: null, attempts: [] };

export const injuryName = (injury: Injury): Word =>
  injury.name || injury.cause === null ? injury.name : { key: `injury.${injury.cause}` };

export const withInjury = (person: Person, injury: Injury): Person => ({
  ...person,
  injuries: person.injuries.map((each) => (each.id === injury.id ? injury : each)),
});

export const withoutInjury = (person: Person, id: string): Person => ({
  ...stopTimer(stopTimer(person, DEATH, id), MENDING, id),
  injuries: person.injuries.filter((each) => each.id !== id),
});

export const isDying = (person: Person): boolean => person.timers.some((timer) => timer.hazard === DEATH);

export const dyingOf = (person: Person, cause: string): Injury | undefined =>
  person.injuries.find((injury) => injury.cause === cause && injury.fatal);

export function diesAt(person: Person): number | null {
  return isDying(person) && person.pausedAt === null ? firstDueAt(person, (timer) => timer.hazard === DEATH) : null;
}

/** Ids are never used twice, and have the sixteen letters and digits that the host needs for an item. */
function add(person: Person, injury: Partial<Injury>): readonly [Person, Injury] {
  const number = tally(person, INJURIES_DEALT) + 1;
  const counted = withTally(person, INJURIES_DEALT, number);
  const added = { ...BLANK, ...injury, id: `hhInjury${String(number).padStart(8, "0")}` };
  if (person.injuries.some(({ id }) => id === added.id)) return add(counted, injury);
  return [{ ...counted, injuries: [...person.injuries, added] }, added];
}

/** Core rulebook: a hazard's critical injury is fatal after D6 of its unit. Each cause deals one at a time. */
export function fatalInjury(person: Person, cause: string, unitSeconds: number, step: Step, since = step.at): Person {
  if (dyingOf(person, cause)) return person;
  const face = rollOne(step.dice, 6);
  const [injured, injury] = add(person, { cause, fatal: true, timeLimit: `${face * unitSeconds} s` });
  const words = { injury: injuryName(injury), limit: { seconds: face * unitSeconds } };
  step.report(person, { kind: "fatalInjury", words, rolls: [{ sides: 6, faces: [face] }] });
  return startTimer(injured, DEATH, Math.max(since, step.at - face * unitSeconds), face * unitSeconds, injury.id);
}

/** The entries come from the GM's own table. Without one, the card asks for the roll to be looked up. */
export function rolledInjury(person: Person, step: Step): Person {
  const { die = 66, rows = [] } = step.options.injuryTable ?? {};
  const faces = die === 66 ? step.dice.roll(2, 6) : step.dice.roll(1, die);
  const result = Number(faces.join(""));
  const rolls = [{ sides: die === 66 ? 6 : die, faces, pool: die === 66 }];
  const row = rows.find(({ from, to }) => from <= result && result <= to);
  step.report(person, { kind: row ? "injuryDrawn" : "injuryDue", words: { result, injury: row?.name ?? "" }, rolls });
  return row ? add(person, { name: row.name, template: row.template })[0] : person;
}

/** Reads what people write on an injury, such as "2D6 days" or "3 turns", and rolls any dice in it. */
function rollSpan(person: Person, injury: Injury, id: "timeLimit" | "healTime", step: Step): number {
  const about = { field: { key: `field.${id}` }, id, value: injury[id].slice(0, 40) };
  const text = injury[id].replace(/^\s*(\d*)\s*[dwt]6\b/i, (_whole, count: string) => {
    const faces = step.dice.roll(Number(count || 1), 6);
    step.report(person, {
      kind: "injuryTimed",
      words: { injury: injuryName(injury), ...about },
      rolls: [{ sides: 6, faces }],
    });
    return String(sum(faces));
  });
  const turns = unitNames(
    step.options.turnSeconds,
    "turn turns round rounds runde runden runda rundor tour tours turno turnos",
  );
  return readSpan(text, about, { ...TIME_UNITS, ...turns });
}

export function startMending(person: Person, injury: Injury, step: Step): Person {
  if (timerOf(person, MENDING, injury.id)) return person;
  if (!injury.healTime.trim()) throw new Refusal("noHealTime", { injury: injuryName(injury) });
  const seconds = rollSpan(person, injury, "healTime", step) / (has(person, "regenerate") ? 2 : 1);
  step.report(person, { kind: "mending", words: { injury: injuryName(injury), time: { seconds } } });
  return startTimer(person, MENDING, step.at, seconds, injury.id);
}

function startDying(person: Person, injury: Injury, step: Step): Person {
  const seconds = rollSpan(person, injury, "timeLimit", step);
  step.report(person, { kind: "fatalInjury", words: { injury: injuryName(injury), limit: { seconds } } });
  return startTimer(person, DEATH, step.at, seconds, injury.id);
}

export function injuryOf(person: Person, id: unknown): Injury {
  const injury = person.injuries.find((each) => each.id === id);
  if (!injury) throw new Refusal("injuryGone", { name: person.name });
  return injury;
}

/** The host owns its items: one deleted, or no longer marked fatal, takes its clock with it. */
function dropStaleClocks(person: Person): Person {
  for (const { hazard, subject } of person.timers) {
    if (hazard !== DEATH && hazard !== MENDING) continue;
    const injury = person.injuries.find((each) => each.id === subject);
    if (!injury || (hazard === DEATH && !injury.fatal)) person = stopTimer(person, hazard, subject);
  }
  return person;
}

export const injuries: Rule = {
  hazards: [
    {
      id: DEATH,
      harmful: true,
      mortal: true,
      evident: true,
      ignoresHp: true,
      notice: dropStaleClocks,
      strike(person, step, id) {
        step.report(person, {
          kind: "diedOfInjury",
          words: { injury: injuryName(injuryOf(person, id)) },
          hp: -person.hp,
        });
        return { ...person, hp: 0, dead: true };
      },
    },
    {
      id: MENDING,
      ignoresHp: true,
      holds: (person) => healingBlock(person) !== undefined,
      strike(person, step, id) {
        step.report(person, { kind: "mended", words: { injury: injuryName(injuryOf(person, id)) } });
        return withoutInjury(person, id);
      },
    },
  ],
  actions: [
    {
      id: "timeInjury",
      by: "gm",
      subjects: (person) =>
        person.injuries
          .filter((injury) => (injury.fatal ? injury.timeLimit : injury.healTime).trim())
          .filter((injury) => !timerOf(person, injury.fatal ? DEATH : MENDING, injury.id))
          .map((injury) => injury.id),
      available: (person) => !person.dead,
      run: personal((person, step, { subject }) => {
        const injury = injuryOf(person, subject);
        return (injury.fatal ? startDying : startMending)(person, injury, step);
      }),
    },
    {
      id: "revive",
      by: "gm",
      available: (person) => person.dead,
      run: personal((person, step) => {
        step.report(person, { kind: "revived" });
        return { ...person, dead: false, injuries: person.injuries.filter((injury) => injury.cause === null) };
      }),
    },
  ],
  traits: [{ id: "regenerate", names: TALENT_NAMES.regenerate }],
  badges: [
    { id: "dying", hazard: DEATH, shown: isDying },
    { id: "dead", shown: (person) => person.dead },
  ],
};
