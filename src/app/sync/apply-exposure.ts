import { isSupplied } from "../../core/supplies.js";
import { labelOf, type Values } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { missingStat, type Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { inForce, type Condition, type RuleSet, type Step } from "../../core/rules.js";
import { hasTurnHazard, hazardOf } from "../../core/timeline.js";
import { retime } from "../../core/retime.js";
import { postpone, putTimer, timerOf } from "../../core/timers.js";
import type { Draft } from "../ledger/draft.js";
import { exposureOf, type Exposure } from "../read/exposure.js";

import { grantedBy } from "../read/gear.js";
import { PARTY } from "../read/places.js";
import type { ActorRecord } from "../ports.js";
import { actorAt, isCrew, setupOf, type Snapshot } from "../read/snapshot.js";
import { NO_SETUP, type Setup } from "../storage/person.js";

function unmetNeed(person: Person, { id, needs = [] }: Condition, conditions: Values): string | undefined {
  const stats = typeof needs === "function" ? needs(conditions[id] ?? 0, { ...person, conditions }) : needs;
  return stats.find((need) => person.stats[need] === undefined);
}

/** The first stat that these conditions need and the person lacks. */
export function lacking(rules: RuleSet, person: Person, conditions: Values): Refusal | undefined {
  const id = inForce(rules, conditions)
    .map((condition) => unmetNeed(person, condition, conditions))
    .find(Boolean);
  return id === undefined ? undefined : missingStat(person, id);
}

/** A stat for want of which some of the person's surroundings are passed over. */
export const lackingHere = (snapshot: Snapshot, person: Person): Refusal | undefined =>
  person.dead
    ? undefined
    : lacking(snapshot.rules, person, exposureOf(snapshot, actorAt(snapshot, person.uuid)).conditions);

/** Fire still burns someone whose missing CON keeps its smoke from being run. */
export function runnable(rules: RuleSet, person: Person, conditions: Values): Values {
  const unmet = inForce(rules, conditions).filter(
    (condition) => !condition.copes && unmetNeed(person, condition, conditions),
  );
  return unmet.length
    ? Object.fromEntries(Object.entries(conditions).filter(([id]) => !unmet.some((each) => each.id === id)))
    : conditions;
}

/** Why time stands still for the person, if it does. Whatever befell a pattern would show through on its tokens. */
export function pauseOf(snapshot: Snapshot, person: Person): Refusal | undefined {
  const { uuid, name } = person;
  if (snapshot.actors.get(uuid)?.isTemplate) return new Refusal("pattern", { name });
  return setupOf(snapshot, uuid).exempt ? new Refusal("exempt", { name }) : undefined;
}

/** Says what keeps each condition from the person, leaving out what was already so for `before`. */
export function reportShields(person: Person, step: Step, before?: Person): void {
  if (person.dead || person.pausedAt !== null) return;
  for (const condition of inForce(step.rules, person.conditions)) {
    const source = condition.shield?.(person);
    const known = before && inForce(step.rules, before.conditions).includes(condition) && condition.shield?.(before);
    if (source && !known) step.report(person, { kind: "shielded", words: { condition: labelOf(condition), source } });
  }
}

/** The round from which per-turn hazards are owed. */
function turnOf(actor: ActorRecord, { turn }: Setup, wasTimed: boolean, forgiven: boolean): Setup["turn"] {
  if (!actor.turn) return null;
  const { combat, round, isCurrent } = actor.turn;
  if (turn?.combat === combat) return forgiven ? { combat, round: Math.max(round, turn.round) } : turn;
  const owesThisRound = wasTimed && !forgiven && (isCurrent || round === 1);
  return { combat, round: owesThisRound ? round - 1 : round };
}

function paused(person: Person, pause: boolean, at: number): Person {
  if (pause) return { ...person, pausedAt: person.pausedAt ?? at };
  return person.pausedAt === null ? person : { ...postpone(person, at - person.pausedAt), pausedAt: null };
}

/** Harm that has just begun is moved into the past. What strikes each turn is not: its turns were never played. */
function backdated(rules: RuleSet, before: Person, after: Person, seconds: number): Person {
  for (const timer of seconds > 0 ? after.timers : []) {
    const hazard = hazardOf(rules, timer);
    const old = timerOf(before, timer.hazard, timer.subject);
    const begun = (old?.dueAt ?? null) === null || old?.lengthSeconds !== timer.lengthSeconds;
    if (hazard?.harmful && hazard.every && !hazard.perTurn && begun && timer.dueAt !== null)
      after = putTimer(after, { ...timer, dueAt: timer.dueAt - seconds });
  }
  return after;
}

export interface ExposureOptions {
  /** Just after an undo: no effects of entering, and no turn owed. */
  readonly forgiven?: boolean;
  /** Changed conditions began this long ago. */
  readonly sinceSeconds?: number;
}

function exposeOne(
  draft: Draft,
  person: Person,
  actor: ActorRecord,
  exposure: Exposure,
  { forgiven = false, sinceSeconds = 0 }: ExposureOptions,
): Person {
  const { rules } = draft.snapshot;
  const { supply, shelter, where } = exposure;
  const granted = [...shelter, ...grantedBy(rules, actor.items)];
  const conditions = runnable(rules, { ...person, granted }, exposure.conditions);
  const setup = setupOf(draft.snapshot, person.uuid);
  const step = draft.step(draft.world.at, forgiven);
  const placed = { ...person, conditions, supply, granted, inCombat: actor.turn !== null };
  const pause = pauseOf(draft.snapshot, placed) !== undefined;
  const adopted = backdated(rules, person, retime(paused(placed, pause, draft.world.at), step), sinceSeconds);
  if (!forgiven) reportShields(adopted, step, person);
  draft.setUp(person.uuid, {
    turn: hasTurnHazard(rules, adopted) ? turnOf(actor, setup, hasTurnHazard(rules, person), forgiven || pause) : null,
    lastScene: where.place === PARTY || actor.isSynthetic ? null : where.place,
  });
  return adopted;
}

/**
 * Brings everyone whom the module follows into line with their surroundings: every player character, and anyone else
 * who is exposed, has been, or is touched by this operation.
 */
export function applyExposure(draft: Draft, adoption: ExposureOptions = {}): void {
  const { snapshot, before } = draft;
  let followed = 0;
  const people = draft.world.people.map((person, seat) => {
    const actor = snapshot.actors.get(person.uuid);
    if (!actor) return person;
    const exposure = exposureOf(snapshot, actor);
    const touched = person !== before.world.people[seat] || setupOf(snapshot, person.uuid) !== NO_SETUP;
    const exposed = isSupplied(exposure) || Object.keys(exposure.conditions).length > 0;
    if (!touched && !exposed && !isCrew(snapshot, person)) return person;
    if (exposed && ++followed > LIMITS.people) throw new Refusal("tooManyPeople", { limit: LIMITS.people });
    return exposeOne(draft, person, actor, exposure, adoption);
  });
  draft.world = { ...draft.world, people };
}
