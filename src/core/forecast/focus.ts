import { LAPSE } from "../open-rolls.js";
import type { Person } from "../person.js";
import type { Hazard, RuleSet, SpreadingHazard } from "../rules.js";
import { isRations, unsupplied } from "../supplies.js";
import { personIn, withPerson, type World } from "../world.js";

/** The part of the world that a set of trials plays. Fewer people have far fewer states, and so are far quicker. */
export interface Focus {
  /** Those whose fates are played and counted, by UUID. */
  readonly watched: readonly string[];
  /** Those who only use their rations, and whom nothing brings down. */
  readonly mouths: readonly string[];
  /** What is kept of the stocks and the other people. */
  readonly scope: "nothing" | "supplies" | "everything";
}

/** A strike has reached beyond the focus, so that everyone must be played together. */
export class OutOfFocus extends Error {}

const asMouth = (person: Person): Person => ({
  ...person,
  timers: person.timers.filter(({ hazard }) => isRations(hazard)),
});

export function narrowed(world: World, { watched, mouths, scope }: Focus): World {
  if (scope === "everything") return world;
  if (scope === "nothing")
    return { ...world, stocks: [], people: watched.map((uuid) => unsupplied(personIn(world, uuid))) };
  const people = world.people.flatMap((person) => {
    if (watched.includes(person.uuid)) return [person];
    return mouths.includes(person.uuid) ? [asMouth(person)] : [];
  });
  return { ...world, people };
}

/** Most rolls bear only on whoever made them. That is checked with everyone else there, as they were at the start. */
const checkedLapse = (lapse: SpreadingHazard, whole: World): SpreadingHazard => ({
  ...lapse,
  spread(world, person, step, subject) {
    const before = withPerson({ ...whole, at: world.at }, person);
    const after = lapse.spread(before, person, step, subject);
    const touchesOthers = after.people.some(
      (each, index) => each.uuid !== person.uuid && each !== before.people[index],
    );
    if (touchesOthers || after.vehicles !== before.vehicles || after.stocks !== before.stocks) throw new OutOfFocus();
    return withPerson(world, personIn(after, person.uuid));
  },
});

function confined(hazard: Hazard, whole: World): Hazard {
  if ("strike" in hazard) return hazard;
  if (hazard.id === LAPSE) return checkedLapse(hazard, whole);
  return {
    ...hazard,
    spread() {
      throw new OutOfFocus();
    },
  };
}

function sparing(hazard: Hazard, mouths: ReadonlySet<string>): Hazard {
  if (mouths.size === 0) return hazard;
  const every = hazard.every?.bind(hazard);
  const notice = hazard.notice?.bind(hazard);
  return {
    ...hazard,
    every: every && ((person, options) => (mouths.has(person.uuid) ? null : every(person, options))),
    notice: notice && ((person, step) => (mouths.has(person.uuid) ? person : notice(person, step))),
  };
}

/** The rules for a narrowed world. They throw `OutOfFocus` where a strike may need more of the `whole`. */
export function focusedRules(rules: RuleSet, focus: Focus, whole: World): RuleSet {
  if (focus.scope === "everything") return rules;
  const mouths = new Set(focus.mouths);
  const hazards = rules.hazards.map((hazard) =>
    isRations(hazard.id) ? hazard : sparing(confined(hazard, whole), mouths),
  );
  return { ...rules, hazards };
}
