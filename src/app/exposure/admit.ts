// How those who wait come into play.
import * as v from "valibot";
import { labelOf, valueWord } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { inForce } from "../../core/rules.js";
import { findVehicle } from "../../core/seats.js";
import type { World } from "../../core/world.js";
import type { ActorRecord, Position } from "../ports.js";
import { hiddenAround } from "../presence/hidden.js";
import { inParty, isPartyByDefault, setParty } from "../presence/party.js";
import { idleScenesOf, isRunning, runningTokens } from "../presence/running.js";
import { peopleInPlay, standingOf, untouchable } from "../presence/standing.js";
import { whereabouts } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { command, readFlag, requireGM, targets, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, castMember, type Snapshot } from "../world/snapshot.js";
import { exposureOf, fromScene, placed } from "./exposure.js";

/** The conditions of their scene and its regions that are worse for the actor now than they were. */
export function worsened(previous: Snapshot, snapshot: Snapshot, actor: ActorRecord) {
  const exposure = exposureOf(snapshot, actor);
  const harmful = fromScene(snapshot, exposure);
  const earlier = previous.actors.get(actor.uuid);
  if (!harmful.length || !earlier) return [];
  // Whoever is at home in a place is at home in its nights too.
  const { conditions: old } = exposureOf({ ...previous, phase: snapshot.phase }, earlier);
  return harmful.flatMap((condition) => {
    const { [condition.id]: was } = old;
    const { [condition.id]: is = 0 } = exposure.conditions;
    const isWorse = was === undefined || condition.severity(is) > condition.severity(was);
    return isWorse ? { condition, source: exposure.sources[condition.id]?.name ?? "" } : [];
  });
}

/** One of the tokens that stand for them is in plain sight, on a scene that was running and still is. */
function wasThere(previous: Snapshot, snapshot: Snapshot, actor: ActorRecord): boolean {
  return whereabouts(snapshot, actor).tokens.some(({ uuid, hidden, scene, actor: owner }) => {
    const earlier = previous.actors.get(owner);
    const wasRunning = earlier && runningTokens(previous, earlier).some((token) => token.uuid === uuid);
    return !hidden && wasRunning && isRunning(snapshot, scene);
  });
}

/** A hazard that begins for a visible token brings its person into play. Whoever was put there beforehand is at home. */
export function admitEndangered(draft: Draft, previous: Snapshot): void {
  const { snapshot } = draft;
  const isAsBefore = (["places", "actors", "vessels", "wheres"] as const).every(
    (part) => previous[part] === snapshot[part],
  );
  if (isAsBefore && previous.world.vehicles === snapshot.world.vehicles && !draft.scheduled.length) return;
  const endangered = snapshot.world.people
    .map(({ uuid }) => actorAt(snapshot, uuid))
    .filter((actor) => standingOf(snapshot, actor) === "waiting" && worsened(previous, snapshot, actor).length > 0)
    .filter((actor) => wasThere(previous, snapshot, actor));
  const room = endangered.length && Math.max(0, LIMITS.people - peopleInPlay(snapshot).length);
  for (const actor of endangered.slice(0, room)) draft.setUp(actor.uuid, { joined: true });
}

/** So does an injury that is added to them, and has a time to run. */
export function admitInjured(draft: Draft): void {
  const { snapshot } = draft;
  for (const { uuid } of snapshot.world.people.filter((person) => snapshot.rules.hasNewInjury?.(person))) {
    const actor = actorAt(snapshot, uuid);
    if (standingOf(snapshot, actor) === "waiting" && wasThere(snapshot, snapshot, actor))
      draft.setUp(uuid, { joined: true });
  }
}

/** Someone whose clocks are about to run. If they were waiting in `previous`, they are at home in what they had there. */
export function roused(draft: Draft, person: Person, previous = draft.before): Person {
  const actor = previous.actors.get(person.uuid);
  if (!previous.rules.atHome || !actor || draft.roused.has(actor.uuid) || standingOf(previous, actor) !== "waiting")
    return person;
  draft.roused.add(actor.uuid);
  return previous.rules.atHome(person, exposureOf(previous, actor).conditions);
}

/**
 * A command can act on someone who waits, or through a vehicle that they drive. Their clocks are freed for it, and held
 * again unless they come into play.
 */
export function wake(draft: Draft, named: readonly string[]): void {
  const drivers = named.flatMap((uuid) => findVehicle(draft.world, uuid)?.driver ?? []);
  const uuids = new Set([...named, ...drivers]);
  const people = draft.world.people.map((person) =>
    person.pausedAt !== null && uuids.has(person.uuid) && !untouchable(draft.snapshot, person.uuid)
      ? roused(draft, { ...person, pausedAt: null })
      : person,
  );
  draft.world = { ...draft.world, people };
}

/** Someone whom a command has hurt or helped is in the story. */
export function admitActedOn(draft: Draft, earlier: World): void {
  const { snapshot } = draft;
  const reported = new Set(draft.events.map(({ uuid }) => uuid));
  draft.world.people.forEach((person, index) => {
    const actor = actorAt(snapshot, person.uuid);
    if (person === earlier.people[index] || !reported.has(person.uuid) || standingOf(snapshot, actor) !== "waiting")
      return;
    draft.setUp(person.uuid, { joined: true });
  });
}

/** Only a command that adds to a crowd is refused for it. */
export function requireRoom({ before, snapshot }: Draft): void {
  const count = peopleInPlay(snapshot).length;
  if (count > LIMITS.people && count > peopleInPlay(before).length)
    throw new Refusal("tooManyPeople", { limit: LIMITS.people });
}

/** Those on a running scene or aboard a vessel whom a hazard would hurt, were they in play. */
export const waitingInHazard = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter((person) => {
    const actor = actorAt(snapshot, person.uuid);
    if (person.dead || standingOf(snapshot, actor) !== "waiting" || idleScenesOf(snapshot, person.uuid).length)
      return false;
    if (whereabouts(snapshot, actor).place === PARTY) return false;
    // The conditions that they were read with are from before the change in hand.
    const here = placed(snapshot, person);
    return inForce(snapshot.rules, here.conditions).some((condition) => !condition.shield?.(here));
  });

/** Without targets, it is about all who wait in a hazard. */
export const include = command({ targets: v.optional(targets), included: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const included = readFlag("included", input.included);
  for (const uuid of input.targets ?? waitingInHazard(draft.snapshot).map((person) => person.uuid)) {
    const actor = castMember(draft.snapshot, uuid);
    if (!included || isPartyByDefault(draft.snapshot, actor)) setParty(draft, uuid, included);
    draft.setUp(uuid, { included: included && !inParty(draft.snapshot, actor), joined: false });
  }
  requireRoom(draft);
  return { title: titled(included ? "included" : "letWait") };
});

export const party = command({ targets, member: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const member = readFlag("member", input.member);
  for (const uuid of input.targets) {
    setParty(draft, uuid, member);
    draft.setUp(uuid, { included: false });
  }
  requireRoom(draft);
  return { title: titled("partyChanged") };
});

/** A token that went through regions and out again in one move. */
export interface Crossing {
  readonly token: string;
  readonly from: Position;
  readonly behaviours: readonly string[];
}

/** A move of a token that changes what someone is exposed to is part of the operation, whose Undo puts the token back. */
export function noteArrivals(draft: Draft, previous: Snapshot, crossing?: Crossing): void {
  const { snapshot } = draft;
  if (previous.actors === snapshot.actors) return;
  for (const person of peopleInPlay(snapshot)) {
    const actor = actorAt(snapshot, person.uuid);
    const { where, conditions } = exposureOf(snapshot, actor);
    const moved = where.tokens.flatMap(({ uuid, position, actor: owner }) => {
      const earlier = previous.actors.get(owner)?.tokens.find((token) => token.uuid === uuid);
      const from = crossing?.token === uuid ? crossing.from : earlier?.position;
      return from && (crossing?.token === uuid || !same(from, position)) ? { uuid, from, to: position } : [];
    });
    if (
      !moved.length ||
      person.dead ||
      same(conditions, exposureOf(previous, actorAt(previous, actor.uuid)).conditions)
    )
      continue;
    for (const { uuid, from, to } of moved)
      draft.moves.set(uuid, { how: "made", from: draft.moves.get(uuid)?.from ?? from, to });
    const here = placed(snapshot, person);
    const hiddenOnTheWay = [previous, snapshot].flatMap((side) => hiddenAround(side, actorAt(side, actor.uuid)));
    for (const { condition, source } of worsened(previous, snapshot, actor)) {
      const words = {
        condition: labelOf(condition),
        place: source,
        value: valueWord(condition, conditions[condition.id]),
      };
      const hidden = hiddenOnTheWay.includes(condition.id);
      if (!condition.shield?.(here))
        draft.step().report(person, {
          kind: crossing ? "crossed" : "entered",
          words,
          hidden,
        });
    }
  }
}
