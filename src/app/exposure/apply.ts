import { labelOf } from "../../core/fields.js";
import { openConditions } from "../../core/hiding.js";
import { byId } from "../../core/names.js";
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import { inForce, type Step } from "../../core/rules.js";
import { isSupplied } from "../../core/supplies.js";
import { hasTurnHazard, hazardOf } from "../../core/timeline.js";
import { postpone, putTimer } from "../../core/timers.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";
import { allAboard } from "../../core/vehicles/hull.js";
import { FUEL, isUnderWay, parked, withFuelClock, withFuelRate, withJourneyHeld } from "../../core/vehicles/journey.js";
import { findPerson, personIn, vehicleOf } from "../../core/world.js";
import { closeAbandonedContests, closeMootRolls, isInContest } from "../combat/rolls.js";
import { playTurns, roundsPaid } from "../combat/turns.js";
import type { ActorRecord } from "../ports.js";
import { isDriftingBody, isOnCourse } from "../presence/bodies.js";
import { storePlaces } from "../presence/moves.js";
import { inParty } from "../presence/party.js";
import { heldOn } from "../presence/running.js";
import { isInPlay, isMarkedDead, standingOf, turnOf } from "../presence/standing.js";
import { same } from "../same.js";
import { NO_SETUP } from "../storage/person.js";
import { knownConditions } from "../visibility.js";
import type { Draft } from "../world/draft.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { roused } from "./admit.js";
import { exposureOf, placed, type Exposure } from "./exposure.js";

/** Says what keeps each condition from the person, leaving out what was already so for `before`. */
export function reportShields(person: Person, step: Step, before?: Person): void {
  if (person.dead) return;
  for (const condition of inForce(step.rules, person.conditions)) {
    const source = condition.shield?.(person);
    const known = before && inForce(step.rules, before.conditions).includes(condition) && condition.shield?.(before);
    if (!source || known) continue;
    const openly = condition.shield?.({ ...person, conditions: openConditions(person) });
    const hidden = person.hidden.includes(condition.id) || !same(openly, source);
    step.report(person, { kind: "shielded", words: { condition: labelOf(condition), source }, hidden });
  }
}

/**
 * The harm that the change from the conditions `old` has begun is moved into the past. What strikes each turn is not:
 * its turns were never played.
 */
function backdated(person: Person, old: Person["conditions"], seconds: number, { rules, options }: Step): Person {
  const unchanged = { ...person, conditions: old };
  for (const timer of seconds > 0 ? person.timers : []) {
    const hazard = hazardOf(rules, timer);
    const isNew = hazard?.every && hazard.every(unchanged, options) !== timer.lengthSeconds;
    if (isNew && hazard.harmful && !hazard.perTurn && timer.dueAt !== null)
      person = putTimer(person, { ...timer, dueAt: timer.dueAt - seconds });
  }
  return person;
}

/** With a clock for the vehicle's fuel, in a game that counts it. A journey leaves any camp behind. */
function inVehicle(person: Person, vehicle: Vehicle | undefined, step: Step): Person {
  const { hazards, camping, motion } = step.rules;
  if (vehicle && motion?.seated) person = motion.seated(person, step);
  if (vehicle && isUnderWay(vehicle, step.at) && camping?.isCamped(person)) person = camping.leave(person, step);
  return hazards.some(({ id }) => id === FUEL) ? withFuelClock(person, vehicle, step.at) : person;
}

/** A wreck is parked, as is a vehicle that is too heavy, and a vehicle whose people are held uses no fuel. */
function fitJourneys(draft: Draft): void {
  const { snapshot, world } = draft;
  const isHeld = (uuid: string) => heldOn(snapshot, actorAt(snapshot, uuid)) !== undefined;
  const fitted = (vehicle: Vehicle) => {
    if (isWrecked(vehicle) || vehicle.underWaySince === null) return parked(vehicle, world.at);
    const exposure = exposureOf(snapshot, actorAt(snapshot, vehicle.uuid));
    const { fuelRate = 1, isOverloaded } = snapshot.rules.toil?.(vehicle, exposure.conditions) ?? {};
    if (isOverloaded) {
      // Those aboard learn that it has stopped, and why only if what they know of their surroundings explains it.
      const known = knownConditions(snapshot, null, exposure);
      const hidden = snapshot.secret || !snapshot.rules.toil?.(vehicle, known).isOverloaded;
      draft.step().report(vehicle, { kind: "overloaded", hidden, concerns: hidden ? [] : allAboard(vehicle) });
      if (hidden) draft.step().report(vehicle, { kind: "parked", concerns: allAboard(vehicle) });
      return parked(vehicle, world.at);
    }
    const aboard = vehicle.occupants.filter((uuid) => findPerson(world, uuid));
    return withJourneyHeld(
      withFuelRate(vehicle, fuelRate, world.at),
      aboard.length > 0 && aboard.every(isHeld),
      world.at,
    );
  };
  draft.world = { ...world, vehicles: world.vehicles.map(fitted) };
}

export interface ExposureOptions {
  /** Just after an Undo: no effects of entering, no dice, and no turn owed. */
  readonly forgiven?: boolean;
  /** Changed conditions began this long ago. */
  readonly sinceSeconds?: number;
  /** As things stood before the change in hand. */
  readonly previous?: Snapshot;
}

function expose(
  draft: Draft,
  person: Person,
  actor: ActorRecord,
  exposure: Exposure,
  options: ExposureOptions,
): Person {
  const { snapshot } = draft;
  const { forgiven = false, sinceSeconds = 0, previous } = options;
  const step = forgiven ? draft.forgivingStep() : draft.step();
  const turn = turnOf(snapshot, actor.uuid);
  const here = {
    ...placed(snapshot, { ...postpone(person, step.at - (person.pausedAt ?? step.at)), pausedAt: null }, exposure),
    inCombat: turn !== null,
    attended: actor.isPlayer || actor.owners.length > 0 || isInContest(snapshot.rules, person),
    sidelined: isMarkedDead(snapshot, actor),
  };
  const carried = inVehicle(here, vehicleOf(snapshot.world, person.uuid), step);
  // What leaving a hidden hazard does is hidden too.
  const stays = (id: string) =>
    id in carried.conditions && byId(carried.conditions, id) === byId(person.conditions, id);
  const left = person.hidden.filter((id) => !stays(id) && !carried.hidden.includes(id));
  const retimed = retime({ ...carried, hidden: [...carried.hidden, ...left] }, step);
  const hidden = retimed.hidden.filter((id) => !left.includes(id));
  const exposed = backdated({ ...retimed, hidden }, person.conditions, sinceSeconds, step);
  reportShields(exposed, step, person);
  if (turn && hasTurnHazard(snapshot.rules, exposed)) {
    const joins = previous !== undefined && !turnOf(previous, actor.uuid);
    const wasAdrift = isOnCourse(draft.before, personIn(draft.before.world, actor.uuid));
    const owes = !forgiven && (joins || wasAdrift || hasTurnHazard(snapshot.rules, person));
    const wasIn = person.inCombat && !joins;
    draft.setUp(actor.uuid, {
      turns: roundsPaid(turn, setupOf(snapshot, actor.uuid), { owes, wasIn, undone: forgiven }),
    });
  }
  return exposed;
}

/** A body in a combat is owed its turns, as the living are. */
function noteBodies(draft: Draft, { forgiven = false, previous = draft.before }: ExposureOptions): void {
  for (const { uuid } of draft.world.people.filter((each) => isDriftingBody(draft.snapshot, each))) {
    const turn = turnOf(draft.snapshot, uuid);
    if (!turn) continue;
    const owes = !forgiven && isOnCourse(previous, personIn(previous.world, uuid));
    const since = { owes, wasIn: turnOf(previous, uuid) !== null, undone: forgiven };
    draft.setUp(uuid, { turns: roundsPaid(turn, setupOf(draft.snapshot, uuid), since) });
  }
}

/**
 * Brings everyone in play into line with their surroundings, and holds the clocks of the rest. Outside the party,
 * someone to whom nothing has ever happened is left alone, and nothing is stored for them.
 */
export function applyExposure(draft: Draft, options: ExposureOptions = {}): void {
  if (!options.forgiven) closeAbandonedContests(draft);
  storePlaces(draft);
  fitJourneys(draft);
  const { snapshot, before } = draft;
  const people = draft.world.people.map((person, index) => {
    const { uuid } = person;
    const actor = actorAt(snapshot, uuid);
    const standing = standingOf(snapshot, actor);
    const isKnown =
      snapshot.origins.has(uuid) ||
      person !== before.world.people[index] ||
      setupOf(snapshot, uuid) !== NO_SETUP ||
      inParty(snapshot, actor);
    if (!isInPlay(standing)) {
      if (setupOf(snapshot, uuid).joined && !heldOn(snapshot, actor)) draft.setUp(uuid, { joined: false });
      if (!isKnown || person.pausedAt !== null) return person.rolls.length ? placed(snapshot, person) : person;
      return placed(snapshot, { ...person, pausedAt: draft.world.at, inCombat: false });
    }
    const exposure = exposureOf(snapshot, actor);
    const isExposed = isSupplied(exposure) || Object.keys(exposure.conditions).length > 0;
    if (!isKnown && !isExposed) return person;

    const exposed = expose(draft, roused(draft, person, options.previous), actor, exposure, options);
    // Whoever has met something on a map stays in the story when their combat or their ride ends.
    const joined =
      standing === "party" ? actor.isSynthetic : setupOf(snapshot, uuid).joined || exposure.where.tokens.length > 0;
    draft.setUp(uuid, { joined });
    return exposed;
  });
  draft.world = { ...draft.world, people };
  noteBodies(draft, options);
  closeMootRolls(draft, options.forgiven ? draft.forgivingStep() : draft.step());
}

/** Deals the turns that are owed, as by someone who has become current or is no longer held, and what follows from them. */
export function applyTurns(draft: Draft): void {
  const reported = draft.events.length;
  playTurns(draft);
  if (draft.events.length > reported) applyExposure(draft);
}
