// The tokens of those who drift or sink go along with them.
import type { Person } from "../../core/person.js";
import type { Motion } from "../../core/rules.js";
import { passThrough } from "../../core/timeline.js";
import { personIn, vehicleOf, withPerson } from "../../core/world.js";
import type { TokenRecord } from "../ports.js";
import { drifted, isDriftingBody } from "../presence/bodies.js";
import { isRunning } from "../presence/running.js";
import { turnOf } from "../presence/standing.js";
import { whereabouts } from "../presence/whereabouts.js";
import { Draft } from "../world/draft.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { admitEndangered } from "./admit.js";
import { applyExposure } from "./apply.js";
import { placed } from "./exposure.js";
import { hasDepthByWord, ROUNDING_METRES, waterAt } from "./surface.js";

/** Only their own, on a running scene. Whoever is in a vehicle goes with that. */
const tokenOf = (snapshot: Snapshot, { uuid }: Person) =>
  vehicleOf(snapshot.world, uuid)
    ? undefined
    : whereabouts(snapshot, actorAt(snapshot, uuid)).tokens.find(
        ({ actor, scene }) => actor === uuid && isRunning(snapshot, scene),
      );

const asBody = (snapshot: Snapshot, person: Person): Person =>
  isDriftingBody(snapshot, person) ? { ...person, dead: true } : person;

/** In hazard time. A combatant moves on their turn, unless time is being passed `forAll`. */
export function nextMoveAt(snapshot: Snapshot, { forAll = false } = {}): number {
  const { rules, world, options } = snapshot;
  const moves = (person: Person) =>
    rules.motion?.isMoving(asBody(snapshot, person)) &&
    (forAll || !turnOf(snapshot, person.uuid)) &&
    tokenOf(snapshot, person);
  return rules.motion && world.people.some(moves) ? world.at + options.turnSeconds : Infinity;
}

/** Counts the drift of bodies over the time that has been played since `previous`, or since they died in it. */
export function driftBodies(draft: Draft, previous: Snapshot, options: { forAll: boolean }): void {
  const { snapshot, world } = draft;
  for (const person of world.people.filter((each) => isDriftingBody(snapshot, each))) {
    const hasDied = person.dead && !personIn(previous.world, person.uuid).dead;
    const death = hasDied ? draft.events.findLast(({ uuid }) => uuid === person.uuid) : undefined;
    draft.world = withPerson(draft.world, drifted(snapshot, person, world.at - (death ?? previous.world).at, options));
  }
}

/** How far up their token has to go. One that is in the water stays while they are less deep than the place is at its least. */
function climbOf(
  snapshot: Snapshot,
  motion: Motion,
  token: TokenRecord,
  below: number,
): { z: number; atBottom?: number } {
  const water = waterAt(snapshot, motion, token.scene, token);
  if (!water || hasDepthByWord(snapshot, motion, token.actor)) return { z: 0 };
  const { least, top, bottom } = water;
  const isThere = Math.abs(Math.max(least, top - token.elevationMetres) - below) < ROUNDING_METRES;
  const isAbove = token.stacked?.some((uuid) => token.behaviours.includes(uuid));
  if (below > 0 && (below < least || isThere) && !isAbove) return { z: 0 };
  const reached = Math.max(top - below, bottom);
  return { z: reached - token.elevationMetres, atBottom: reached > top - below ? top - reached : undefined };
}

/** Whoever is only crossing a hazard has a brief stay in it. */
export function crossHazards(draft: Draft, previous: Snapshot): void {
  const step = draft.step();
  const people = draft.world.people.map((person, index) =>
    passThrough(previous.world.people[index] ?? person, person, step),
  );
  draft.world = { ...draft.world, people };
}

function arrive(draft: Draft, token: TokenRecord, how: "walk" | "jump"): Snapshot {
  const previous = draft.snapshot;
  draft.moveToken(token, how);
  admitEndangered(draft, previous);
  applyExposure(draft);
  return previous;
}

/** The dead have no clocks, so nothing else ends the drift of a body that has come into gravity or a seat. */
function settleBodies(draft: Draft, motion: Motion): void {
  for (const person of draft.world.people.filter(
    (each) => motion.hasCourse(each) && asBody(draft.snapshot, each).dead,
  )) {
    const body = placed(draft.snapshot, { ...person, dead: true });
    const here = (vehicleOf(draft.world, person.uuid) && motion.seated?.(body, draft.step())) || body;
    const settled = motion.isMoving(here) ? here : motion.moved(here, { byWall: false }, draft.step());
    draft.world = withPerson(draft.world, { ...settled, dead: person.dead });
  }
}

/** The token halfway across these regions on its way, to the metre. */
function landingIn(
  snapshot: Snapshot,
  token: TokenRecord,
  { x, y, z }: Record<"x" | "y" | "z", number>,
  regions: readonly string[],
) {
  const length = Math.ceil(Math.hypot(x, y, z));
  const inside = Array.from({ length }, (_, metres) => metres / length)
    .map((share) => snapshot.trace(token, { x: x * share, y: y * share, z: z * share }).token)
    .filter(({ behaviours }) => behaviours.some((uuid) => regions.includes(uuid)));
  return inside[Math.floor(inside.length / 2)];
}

export function moveTokensAlong(draft: Draft): void {
  const { motion } = draft.snapshot.rules;
  if (!motion) return;
  settleBodies(draft, motion);
  for (const { uuid } of draft.world.people) {
    const { snapshot } = draft;
    const person = personIn(snapshot.world, uuid);
    const { x, y, below } = motion.owed(person, draft.step());
    const token = (x || y || below !== undefined) && tokenOf(snapshot, person);
    if (!token) continue;
    const { z = 0, atBottom } = below === undefined ? {} : climbOf(snapshot, motion, token, below);
    if (!x && !y && !z && atBottom === undefined) continue;
    const traced = snapshot.trace(token, { x, y, z });
    draft.world = withPerson(draft.world, motion.moved(person, { byWall: traced.isBlocked, atBottom }, draft.step()));
    // Foundry counts a walk as part of the turn's move, and someone who sinks can still wade or swim as far as ever.
    const how = x || y ? "walk" : "jump";
    const midway = { ...token, behaviours: [...traced.token.behaviours, ...traced.crossed] };
    const isMoving = () => motion.isMoving(asBody(draft.snapshot, personIn(draft.world, uuid)));
    const wasMoving = isMoving();
    if (traced.crossed.length) crossHazards(draft, arrive(draft, midway, how));
    // What she has crossed may have brought her down.
    const landing = wasMoving && !isMoving() ? landingIn(snapshot, token, { x, y, z }, traced.crossed) : undefined;
    arrive(draft, landing ?? traced.token, how);
  }
}
