import { injuryName, UNEXPLAINED, type Injury, type Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { personal, type Rule, type Step } from "../rules.js";
import { counter } from "../state.js";
import { firstDueAt, startTimer } from "../timers.js";
import { healingBlock, HEALS } from "./healing-block.js";
import {
  DEATH,
  dropClock,
  followItems,
  followText,
  HEALING_TIME,
  injuryTexts,
  MENDING,
  TIME_LIMIT,
} from "./injury-clocks.js";
import { withoutModifiersOf } from "./item-modifiers.js";

export { DEATH, injuryName, MENDING };

export const injuriesDealt = counter("injuriesDealt");

const BLANK = { cause: null, name: "", fatal: false, timeLimit: "", healTime: "", template: null, attempts: [] };

export const withInjury = (person: Person, injury: Injury): Person => ({
  ...person,
  injuries: person.injuries.map((each) => (each.id === injury.id ? injury : each)),
});

export function withoutInjury(person: Person, id: string): Person {
  const untimed = dropClock(dropClock(person, id, TIME_LIMIT), id, HEALING_TIME);
  return { ...withoutModifiersOf(untimed, id), injuries: person.injuries.filter((each) => each.id !== id) };
}

export function injuryOf(person: Person, id: unknown): Injury {
  const injury = person.injuries.find((each) => each.id === id);
  if (!injury) throw new Refusal("injuryGone", { name: person.name });
  return injury;
}

export const isDying = (person: Person): boolean => person.timers.some((timer) => timer.hazard === DEATH);

export const dyingOf = (person: Person, cause: string): Injury | undefined =>
  person.injuries.find((injury) => injury.cause === cause && injury.fatal);

export function diesAt(person: Person): number | null {
  const at = firstDueAt(person, (timer) => timer.hazard === DEATH);
  return at === Infinity ? null : at;
}

/** Ids are never used twice, and have the sixteen letters and digits that the host needs for an item. */
function add(person: Person, parts: Partial<Injury>): { injured: Person; injury: Injury } {
  const number = injuriesDealt.of(person) + 1;
  const counted = injuriesDealt.set(person, number);
  const injury = { ...BLANK, ...parts, id: `hhInjury${String(number).padStart(8, "0")}` };
  if (person.injuries.some(({ id }) => id === injury.id)) return add(counted, parts);
  return { injured: { ...counted, injuries: [...person.injuries, injury] }, injury };
}

/** Core rulebook: a hazard's critical injury is fatal after D6 of its unit. Each cause deals one at a time. */
export function fatalInjury(
  person: Person,
  cause: string,
  unitSeconds: number,
  step: Step,
  since = step.at,
  name = "",
): Person {
  if (dyingOf(person, cause)) return person;
  const { total, shown } = step.dice.sum(1, 6);
  const seconds = total * unitSeconds;
  const old = person.injuries.find((each) => each.cause === cause);
  const { injured, injury } = add(old ? withoutInjury(person, old.id) : person, {
    cause,
    name: step.options.secret ? UNEXPLAINED : name,
    fatal: true,
    timeLimit: `${seconds} s`,
  });
  const words = { injury: injuryName(injury), limit: { seconds } };
  step.report(person, { kind: "fatalInjury", words, rolls: [shown], concerns: [person.uuid] });
  const startedAt = Math.max(since, step.at - seconds);
  return startTimer(followText(injured, injury, TIME_LIMIT), DEATH, startedAt, seconds, injury.id);
}

/** The entries come from the GM's own table. Without one, the card asks for the roll to be looked up. */
export function rolledInjury(person: Person, step: Step): Person {
  const { die = 66, rows = [] } = step.options.injuryTable ?? {};
  const faces = die === 66 ? step.dice.roll(2, 6) : step.dice.roll(1, die);
  const result = Number(faces.join(""));
  const rolls = [{ sides: die === 66 ? 6 : die, faces, pool: die === 66 }];
  const row = rows.find(({ from, to }) => from <= result && result <= to);
  const words = { result, injury: row?.name ?? "" };
  step.report(person, { kind: row ? "injuryDrawn" : "injuryDue", words, rolls, concerns: [person.uuid] });
  return row ? add(person, { name: row.name, template: row.template }).injured : person;
}

function die(person: Person, step: Step, id: string): Person {
  const words = { injury: injuryName(injuryOf(person, id)) };
  step.report(person, { kind: "diedOfInjury", words, hp: -person.hp, concerns: [person.uuid] });
  return { ...person, hp: 0, dead: true };
}

function mend(person: Person, step: Step, id: string): Person {
  step.report(person, { kind: "mended", words: { injury: injuryName(injuryOf(person, id)) }, concerns: [person.uuid] });
  return withoutInjury(person, id);
}

const hasPassed = ({ cause, fatal }: Injury) => cause !== null && !fatal;

/** A hazard's own injury has no healing time. It is gone once it is made safe and they can heal. */
const withoutPassedDangers = (person: Person) =>
  person.injuries.some(hasPassed) && !healingBlock(person)
    ? person.injuries.filter(hasPassed).reduce((each, { id }) => withoutInjury(each, id), person)
    : person;

function revive(person: Person, step: Step): Person {
  step.report(person, { kind: "revived", concerns: [person.uuid] });
  return { ...person, dead: false, injuries: person.injuries.filter((injury) => injury.cause === null) };
}

export const injuries: Rule = {
  hazards: [
    {
      id: DEATH,
      harmful: true,
      mortal: true,
      evident: true,
      notice: (person, step) => followItems(person, TIME_LIMIT, step),
      strike: die,
    },
    {
      id: MENDING,
      ...HEALS,
      evident: true,
      notice: (person, step) => followItems(withoutPassedDangers(person), HEALING_TIME, step),
      holds: (person) => healingBlock(person) !== undefined,
      strike: mend,
    },
  ],
  states: [injuriesDealt, injuryTexts],
  actions: [{ id: "revive", by: "gm", available: (person) => person.dead, run: personal(revive) }],
  badges: [
    { id: "dying", hazard: DEATH, evident: true, shown: isDying },
    { id: "dead", evident: true, shown: (person) => person.dead },
  ],
};
