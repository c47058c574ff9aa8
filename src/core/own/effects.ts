// What a hazard of the GM's own does besides damage. A strike that is not avoided begins it.
import * as v from "valibot";
import { stepFor } from "../hiding.js";
import type { Person } from "../person.js";
import { personal, type Hazard, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { unchecked, wordFor, type TextIn } from "../texts.js";
import { MINUTE } from "../time.js";
import { putTimer, startTimer, stopTimer, timerOf } from "../timers.js";
import { settingsOf } from "./definition.js";
import { ownId, partId, statusBadge } from "./ids.js";
import { strikeLine, type Definition, type HazardKit, type Strike } from "./kit.js";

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
    stopTimer(person, partId(id, "lasts")),
    effects.of(person).filter((each) => each.id !== id),
  );

/** It changes something about them, and does not only tell them something. */
export const hinders = ({ status, penalty }: Definition): boolean => status !== undefined || penalty !== undefined;

export const hasEffect = (definition: Definition): boolean =>
  hinders(definition) || definition.lasts !== undefined || definition.text !== undefined;

/** What nothing can avoid, and ends with the exposure, also begins with it. */
export const isAtOnce = (kit: HazardKit, definition: Definition): boolean =>
  hinders(definition) && definition.lasts === undefined && kit.hasTest?.(settingsOf(kit, definition)) === false;

/** In a combat, an effect that is no longer than this is counted in the person's own turns. */
const SHORT_SECONDS = MINUTE;

function lastAnew(person: Person, { hazardId, perTurn }: Strike, lasts: number, { at, options }: Step): Person {
  // The turn at whose start it strikes has yet to be counted off it.
  const spare = perTurn && person.inCombat && lasts <= SHORT_SECONDS ? options.turnSeconds : 0;
  const hazard = partId(hazardId, "lasts");
  return putTimer(person, { hazard, subject: "", lengthSeconds: lasts, dueAt: at + lasts + spare, leftSeconds: 0 });
}

/** A game's kit calls this for each strike that is not avoided. One more of them makes the effect last anew. */
export function afflict(person: Person, strike: Strike, step: Step): Person {
  const { hazardId: id, text } = strike;
  if (!strike.affects || person.dead) return person;
  const timed = strike.lasts === undefined ? person : lastAnew(person, strike, strike.lasts, step);
  if (isUnder(person, id)) return timed;
  if (strike.announces) step.report(person, { ...strikeLine("ownEffect", strike), routine: undefined });
  if (text) step.report(person, { kind: "ownText", words: { text }, confides: true });
  return effects.set(timed, [...effects.of(person), { id, name: "", penalty: 0, hidden: false }]);
}

function wearOff(person: Person, { id, name }: Definition, step: Step): Person {
  step.report(person, { kind: "ownWornOff", words: { hazardName: name } });
  return withoutEffect(person, id);
}

/** Keeps an effect as its hazard is now defined, and ends it: after `lasts`, or else when they are no longer exposed. */
export function effectClock(definition: Definition, isExposed: (person: Person) => boolean): Hazard {
  const { id, name, lasts, penalty = 0 } = definition;
  const clock = partId(id, "lasts");
  const timed = (person: Person, step: Step) => {
    if (lasts === undefined) return stopTimer(person, clock);
    return timerOf(person, clock)?.lengthSeconds === lasts ? person : startTimer(person, clock, step.at, lasts);
  };
  return {
    id: unchecked<TextIn<"hazard">>(clock),
    perTurn: lasts !== undefined && lasts <= SHORT_SECONDS,
    strike: (person, step) => wearOff(person, definition, step),
    notice(person, step) {
      const effect = effectOf(person, id);
      if (!effect) return person;
      if (!hasEffect(definition) || (lasts === undefined && !isExposed(person))) return withoutEffect(person, id);
      const known = step.options.secret ? "" : name;
      const now = { id, name: known, penalty: Number(penalty), hidden: person.hidden.includes(id) };
      const all = effects.of(person).map((each) => (each === effect ? now : each));
      return timed(effects.set(person, all), step);
    },
  };
}

/** The hidden hazards that they have left, and that still have an effect on them. */
export const hiddenEffects = (person: Person, conditions: object): string[] =>
  effects.of(person).flatMap(({ id, hidden }) => (hidden && !(id in conditions) ? id : []));

export const END_EFFECT = "endEffect";

/** A status bears on play, so it is there for all to see even where its cause is hidden. */
export function effectsRule(kit: HazardKit, definitions: readonly Definition[]): Rule {
  const statuses = [...new Set(definitions.flatMap(({ status }) => status ?? []))];
  const giving = (status: string) => definitions.filter((each) => each.status === status);
  const endable = definitions.filter((each) => (hinders(each) || each.lasts) && !isAtOnce(kit, each));
  const lasting = (person: Person) => endable.filter(({ id }) => isUnder(person, id));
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
        id: END_EFFECT,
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
