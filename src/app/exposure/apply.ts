import { labelOf } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import { inForce, type RuleSet, type Site, type Step } from "../../core/rules.js";
import { isSupplied } from "../../core/supplies.js";
import { hasTurnHazard, hazardOf } from "../../core/timeline.js";
import { postpone, putTimer, timerOf } from "../../core/timers.js";
import type { Draft } from "../world/draft.js";
import type { ActorRecord } from "../ports.js";
import { vesselOfPlace } from "../presence/berth.js";
import { exposureOf, fromScene, placed, type Exposure } from "./exposure.js";
import { leftOverSince } from "./left-over.js";
import { isRunning } from "../world/places.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { isAboardWithParty, isInPlay, isMarkedDead, standingOf, turnOf, type Standing } from "../presence/standing.js";
import { NO_SETUP, type Setup } from "../storage/person.js";
import { closeAbandonedContests, isInContest } from "../combat/rolls.js";
import { withFuel } from "./journeys.js";
import { acrossScenes, isHarmedInFight, isKnownSafe, neverLeft } from "../presence/still-there.js";
import { roundsPaid } from "../combat/turns.js";
import { isWrecked } from "../../core/vehicle.js";
import { isUnderWay, parked } from "../../core/vehicles/journey.js";
import { vehicleOf } from "../../core/world.js";

/** Says what keeps each condition from the person, leaving out what was already so for `before`. */
export function reportShields(person: Person, step: Step, before?: Person): void {
  if (person.dead) return;
  for (const condition of inForce(step.rules, person.conditions)) {
    const source = condition.shield?.(person);
    const known = before && inForce(step.rules, before.conditions).includes(condition) && condition.shield?.(before);
    if (source && !known) step.report(person, { kind: "shielded", words: { condition: labelOf(condition), source } });
  }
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

/** What is remembered of where someone in play is, so that a change of scene can be told from a walk. */
function placeNotes(snapshot: Snapshot, person: Person, standing: Standing, exposure: Exposure): Partial<Setup> {
  const { uuid } = person;
  const { exposedOn, leftBehind, leftAt, joinedScene, berth } = setupOf(snapshot, uuid);
  const { place, reason } = exposure.where;
  // Whoever has left a vessel is done with it once their token is on the active scene.
  const hasMovedOn = reason === "token" && snapshot.places.get(place ?? "")?.isActiveScene === true;
  const isWithParty = standing === "party" || isAboardWithParty(snapshot, actorAt(snapshot, uuid));
  const isCarried = !["chosen", "aboard", "spacewalk"].includes(reason) && isWithParty;
  const sceneChanged = exposedOn !== null && exposedOn !== place && !snapshot.places.get(exposedOn)?.isActiveScene;
  const left = sceneChanged ? exposedOn : leftBehind;
  const isAtRisk = fromScene(snapshot, exposure).length > 0 || isHarmedInFight(snapshot, person, place);
  const mayMatter = (scene: string) => !isKnownSafe(snapshot, scene) || isHarmedInFight(snapshot, person, scene);
  return {
    exposedOn: isCarried && isAtRisk ? place : null,
    leftBehind: isCarried && left && left !== place && mayMatter(left) ? left : null,
    berth: hasMovedOn ? null : berth,
    leftAt: reason === "gotOut" ? leftAt : null,
    joinedScene: standing !== "party" && isRunning(snapshot.places.get(place ?? "")) ? place : joinedScene,
  };
}

function siteOf(snapshot: Snapshot, uuid: string, { where }: Exposure): Site {
  const setup = setupOf(snapshot, uuid);
  const vehicle = vehicleOf(snapshot.world, uuid);
  return {
    place: vesselOfPlace(snapshot, where.place)?.uuid ?? where.place,
    vehicle: vehicle?.uuid ?? null,
    isUnderWay: vehicle !== undefined && isUnderWay(vehicle, snapshot.world.at),
    isOffstage: where.reason === "notRunning" || setup.leftBehind !== null,
    isInQuestion: setup.leftBehind !== null,
    neverLeft: neverLeft(setup, where.place, snapshot.world.at),
  };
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
    ...placed(snapshot, postpone(person, step.at - (person.pausedAt ?? step.at)), exposure),
    pausedAt: null,
    inCombat: turn !== null,
    attended: actor.isPlayer || actor.owners.length > 0 || isInContest(snapshot.rules, person),
    sidelined: isMarkedDead(actor),
  };
  const fuelled = withFuel(snapshot.rules, here, vehicleOf(snapshot.world, person.uuid), step.at);
  const located = snapshot.rules.located?.(fuelled, siteOf(snapshot, person.uuid, exposure), step) ?? fuelled;
  const arrived = acrossScenes(draft, person, located, exposure.where.place, step);
  const exposed = backdated(snapshot.rules, person, retime(arrived, step), sinceSeconds);
  reportShields(exposed, step, person);
  if (turn && hasTurnHazard(snapshot.rules, exposed)) {
    const joins = previous !== undefined && !turnOf(previous, actor.uuid);
    const owes = !forgiven && (joins || hasTurnHazard(snapshot.rules, person));
    const wasIn = person.inCombat && !joins;
    draft.setUp(actor.uuid, {
      turns: roundsPaid(turn, setupOf(snapshot, actor.uuid), { owes, wasIn, undone: forgiven }),
    });
  }
  return exposed;
}

/**
 * Brings everyone in play into line with their surroundings, and holds the clocks of the rest. Outside the party,
 * someone to whom nothing has ever happened is left alone, and nothing is stored for them.
 */
export function applyExposure(draft: Draft, options: ExposureOptions = {}): void {
  if (!options.forgiven) closeAbandonedContests(draft);
  const { snapshot, before } = draft;
  const people = draft.world.people.map((person, index) => {
    const { uuid } = person;
    const actor = actorAt(snapshot, uuid);
    const standing = standingOf(snapshot, actor);
    const isKnown =
      snapshot.origins.has(uuid) || person !== before.world.people[index] || setupOf(snapshot, uuid) !== NO_SETUP;
    if (!isInPlay(standing)) {
      if (!isKnown || person.pausedAt !== null) return person;
      draft.setUp(uuid, { joinedScene: null });
      return { ...person, pausedAt: draft.world.at, inCombat: false };
    }
    const exposure = exposureOf(snapshot, actor);
    const isExposed = isSupplied(exposure) || Object.keys(exposure.conditions).length > 0;
    if (!isKnown && !isExposed && standing !== "party") return person;
    draft.setUp(uuid, placeNotes(snapshot, person, standing, exposure));
    const exposed = expose(draft, person, actor, exposure, options);
    const { exposedOn } = placeNotes(snapshot, exposed, standing, exposure);
    draft.setUp(uuid, { exposedOn, leftOverSince: leftOverSince(snapshot, exposed) });
    return exposed;
  });
  const vehicles = draft.world.vehicles.map((each) => (isWrecked(each) ? parked(each, draft.world.at) : each));
  draft.world = { ...draft.world, people, vehicles };
}
