// What a hazard of the GM's own does besides damage. A strike that is not avoided begins it.
import * as v from "valibot";
import { stepFor } from "../hiding.js";
import type { Person } from "../person.js";
import { personal, type Hazard, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { unchecked, wordFor } from "../texts.js";
import { restartTimer } from "../timers.js";
import { ownId, partId, statusBadge } from "./ids.js";
import { strikeLine, type Definition, type Strike } from "./kit.js";

const effectSchema = v.object({
  /** Its hazard's. */
  id: v.string(),
  /** Empty while players may not know it. */
  name: v.string(),
  /** What it takes off tests, in a game that has such a setting. */
  penalty: v.number(),
  /** Its hazard was hidden from players, which it stays once they have left. */
  hidden: v.boolean(),
});

export type Effect = v.InferOutput<typeof effectSchema>;

export const effects = ruleState<readonly Effect[]>("effects", v.array(effectSchema), []);

const effectOf = (person: Person, id: string) => effects.of(person).find((each) => each.id === id);

export const isUnder = (person: Person, id: string): boolean => effectOf(person, id) !== undefined;

export const withoutEffect = (person: Person, id: string): Person =>
  effects.set(
    person,
    effects.of(person).filter((each) => each.id !== id),
  );

/** It changes something about them, and does not only tell them something. */
export const hinders = ({ status, penalty }: Definition): boolean => status !== undefined || penalty !== undefined;

export const hasEffect = (definition: Definition): boolean =>
  hinders(definition) || definition.lasts !== undefined || definition.text !== undefined;

/** A game's kit calls this for each strike that is not avoided. One more of them makes the effect last anew. */
export function afflict(person: Person, strike: Strike, step: Step): Person {
  const { hazardId: id, text } = strike;
  if (!strike.affects || person.dead) return person;
  if (isUnder(person, id)) return restartTimer(person, partId(id, "lasts"), step.at);
  if (strike.announces) step.report(person, { ...strikeLine("ownEffect", strike), routine: undefined });
  if (text) step.report(person, { kind: "ownText", words: { text }, confides: true });
  return effects.set(person, [...effects.of(person), { id, name: "", penalty: 0, hidden: false }]);
}

function wearOff(person: Person, { id, name }: Definition, step: Step): Person {
  step.report(person, { kind: "ownWornOff", words: { hazardName: name } });
  return withoutEffect(person, id);
}

/** Keeps an effect as its hazard is now defined, and ends it: after `lasts`, or else when they are no longer exposed. */
export function effectClock(definition: Definition, isExposed: (person: Person) => boolean): Hazard {
  const { id, name, lasts, penalty = 0 } = definition;
  return {
    id: unchecked(partId(id, "lasts")),
    every: (person) => (lasts !== undefined && isUnder(person, id) ? lasts : null),
    strike: (person, step) => wearOff(person, definition, step),
    notice(person, { options }) {
      const effect = effectOf(person, id);
      if (!effect) return person;
      if (!hasEffect(definition) || (lasts === undefined && !isExposed(person))) return withoutEffect(person, id);
      const now = {
        id,
        name: options.secret ? "" : name,
        penalty: Number(penalty),
        hidden: person.hidden.includes(id),
      };
      return effects.set(
        person,
        effects.of(person).map((each) => (each === effect ? now : each)),
      );
    },
  };
}

/** The hidden hazards that they have left, and that still have an effect on them. */
export const hiddenEffects = (person: Person, conditions: object): string[] =>
  effects.of(person).flatMap(({ id, hidden }) => (hidden && !(id in conditions) ? id : []));

/** A status bears on play, so it is there for all to see even where its cause is hidden. */
export function effectsRule(definitions: readonly Definition[]): Rule {
  const statuses = [...new Set(definitions.flatMap(({ status }) => status ?? []))];
  const giving = (status: string) => definitions.filter((each) => each.status === status);
  const lasting = (person: Person) => definitions.filter(({ id, lasts }) => lasts && isUnder(person, id));
  return {
    states: [effects],
    badges: statuses.map((status) => ({
      id: unchecked(statusBadge(status)),
      evident: true,
      hazard: giving(status).length === 1 ? partId(giving(status)[0]?.id ?? "", "lasts") : undefined,
      shown: (person) => giving(status).some(({ id }) => isUnder(person, id)),
    })),
    actions: [
      {
        id: "endEffect",
        by: "gm",
        available: (person) => lasting(person).length > 0,
        subjects: (person) => lasting(person).map(({ id }) => id),
        subjectName: (_person, id) => wordFor(`hazard.${ownId(id)}`),
        run: personal((person, step, { subject }) =>
          lasting(person)
            .filter(({ id }) => subject === undefined || id === subject)
            .reduce((cured, each) => wearOff(cured, each, stepFor(step, person, { tellsOf: [each.id] })), person),
        ),
      },
    ],
  };
}
