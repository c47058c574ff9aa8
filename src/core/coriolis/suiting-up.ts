import { withUse } from "../gear.js";
import { hasOpenRoll } from "../open-rolls.js";
import { withSwitch, type OpenRoll, type Person } from "../person.js";
import { TICK_FIELDS, type TestAction } from "../pool.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule } from "../rules.js";
import { withPerson } from "../world.js";
import { dyingOf, withoutInjury } from "./injuries.js";
import { talentParts } from "./item-modifiers.js";
import { attempt, canAct, comesToNothing, successes, type SkillTest } from "./skill-test.js";
import { poolOf } from "./skills.js";
import { THERMOSTATIC } from "./suits.js";
import { TALENT_NAMES } from "./talent-names.js";
import { broughtToTop, capacityOf, itemOf, storedAir, tanksOf, VACUUM_SUIT, withAir, type Tank } from "./tanks.js";
import { inVacuum, nextSuitTry, suitSearch, vacuumTests } from "./vacuum.js";

declare module "../names.js" {
  interface Traits {
    exoSpecialist: true;
  }
}

const suitsOf = (person: Person) => tanksOf(person).filter(({ kind }) => kind === VACUUM_SUIT);

/** Of the suits that they carry and do not wear, the one with the most air. */
const spareSuit = (person: Person): Tank | undefined =>
  suitsOf(person)
    .filter((suit) => suit.item?.stowable && !suit.worn && storedAir(suit) > 0)
    .toSorted((a, b) => storedAir(b) - storedAir(a))[0];

const switched = (person: Person, { on }: { on: boolean }) =>
  withSwitch(withSwitch(person, VACUUM_SUIT, on), THERMOSTATIC, on);

const canComeOff = ({ worn, item }: Tank) => worn && (item?.stowable ?? true);

const unsuited = (person: Person): Person =>
  suitsOf(person)
    .filter(canComeOff)
    .reduce((each, { item }) => (item ? withUse(each, item, { inUse: false }) : switched(each, { on: false })), person);

/** Core rulebook: one suit at a time. One that was lying nearby is full, and has no item. */
function suited(person: Person, suit: Tank | undefined, at: number): Person {
  const ready = suit && broughtToTop(unsuited(person), suit, at);
  const item = ready && itemOf(ready, suit);
  if (item) return withUse(ready, item, { inUse: true });
  const borrowing = switched(unsuited(person), { on: true });
  const borrowed = suitsOf(borrowing).find((each) => !each.item);
  return borrowed ? withAir(borrowing, borrowed, capacityOf(borrowed), { holed: false }) : borrowing;
}

const suitTried = (person: Person, { details }: OpenRoll) => suitsOf(person).find(({ id }) => id === details.suit);

const canStillTry = (person: Person, roll: OpenRoll) =>
  canAct(person) && (!roll.details.suit || suitTried(person, roll) !== undefined);

const dexterity: SkillTest = {
  id: "suitUp",
  skill: "dexterity",
  matters: (_world, person, roll) => inVacuum(person) && canStillTry(person, roll),
  resolve(world, person, roll, step) {
    if (!canStillTry(person, roll)) return comesToNothing(world, person, roll, step);
    const made = successes(roll) > 0;
    step.report(person, { kind: made ? "suited" : "notSuited", concerns: [person.uuid] });
    return made ? withPerson(world, suited(person, suitTried(person, roll), step.at)) : world;
  },
};

/** Ruling: one try a turn, after that turn's Force test. It takes a suit that they carry, or the GM's word for one. */
const suitUp: TestAction = {
  id: "suitUp",
  by: "owner",
  evident: true,
  urgent: true,
  fields: TICK_FIELDS,
  available: (person) => inVacuum(person) && canAct(person) && (!person.inCombat || vacuumTests.of(person) > 0),
  pool: (_world, person) => poolOf(person, "dexterity", ...talentParts(person, "exoSpecialist", 2)),
  run(world, person, input, step, press) {
    const suit = spareSuit(person);
    const hasEmptySuit = suitsOf(person).length > 0;
    const isNearby = suitSearch.of(person) === "nearby" || (press?.byGM === true && !hasEmptySuit);
    if (!suit && !isNearby) {
      if (suitSearch.of(person) === "asked") throw new Refusal("noSuitYet", { name: person.name });
      step.report(person, { kind: hasEmptySuit ? "suitEmpty" : "noSuit", concerns: [person.uuid] });
      return withPerson(world, suitSearch.set(person, "asked"));
    }
    const tests = vacuumTests.of(person);
    if (hasOpenRoll(person, "vacuum")) throw new Refusal("forceFirst", { name: person.name });
    if (tests < nextSuitTry.of(person)) throw new Refusal("suitTried", { name: person.name });
    const trying = nextSuitTry.set(suit ? person : suitSearch.set(person, "nearby"), tests + 1);
    const given = { pool: suitUp.pool(world, person, input), input, details: { suit: suit?.id ?? "" } };
    return attempt(world, trying, dexterity, given, step);
  },
};

const suitNearby: Action = {
  id: "suitNearby",
  by: "gm",
  urgent: true,
  available: (person) => inVacuum(person) && canAct(person) && !spareSuit(person) && suitSearch.of(person) !== "nearby",
  question: (person) =>
    suitSearch.of(person) === "asked" ? { key: "question.suitNearby", words: { name: person.name } } : undefined,
  run: personal((person, step) => {
    step.report(person, { kind: "suitNearby", concerns: [person.uuid] });
    return suitSearch.set(person, "nearby");
  }),
};

export const suitingUp: Rule = {
  decisions: [dexterity],
  actions: [
    suitUp,
    suitNearby,
    {
      id: "unsuit",
      evident: true,
      by: "owner",
      available: (person) => !person.dead && suitsOf(person).some(canComeOff),
      run: personal(unsuited),
    },
    {
      id: "rescue",
      by: "gm",
      urgent: true,
      available: (person) => !person.dead && dyingOf(person, "vacuum") !== undefined,
      // The GM's word stands in for the two steps: air, then first aid.
      run: personal((person, step) => {
        step.report(person, { kind: inVacuum(person) ? "rescuedIntoSuit" : "rescued", concerns: [person.uuid] });
        const breathing = inVacuum(person) ? suited(person, spareSuit(person), step.at) : person;
        return withoutInjury(breathing, dyingOf(person, "vacuum")?.id ?? "");
      }),
    },
  ],
  traits: [{ id: "exoSpecialist", names: TALENT_NAMES.exoSpecialist }],
};
