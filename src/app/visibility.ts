import { asKnown } from "../core/as-known.js";
import { labelOf, type Values } from "../core/fields.js";
import { isHiddenFrom, isOwnPart, openConditions, unknownTo, type Revealing } from "../core/hiding.js";
import type { Person } from "../core/person.js";
import { orRefusal, Refusal, type Word } from "../core/refusal.js";
import { shownBadges, type Badge, type Hazard, type Trait } from "../core/rules.js";
import { findVehicle } from "../core/seats.js";
import { findPerson } from "../core/world.js";
import type { ActorRecord } from "./ports.js";
import { hiddenInPlay, withoutHidden, withTuning } from "./presence/hidden.js";
import { isRunning } from "./presence/running.js";
import { chainOf, whereabouts } from "./presence/whereabouts.js";
import { same } from "./same.js";
import { whereOf, type Snapshot } from "./world/snapshot.js";

export interface Viewer {
  readonly id: string;
  readonly isGM: boolean;
}

/** The players who may know something, or null for all of them. GMs always may. */
export type Audience = readonly string[] | null;

/** Something that a user might be told. */
export type Topic =
  /** What places are like, and whatever would give that away: clocks, badges and figures that are not `evident`. */
  | { readonly about: "surroundings" }
  /** That the actor exists, and what it is called. */
  | { readonly about: "name"; readonly uuid: string }
  /** All that happens to the actor. */
  | { readonly about: "events"; readonly uuid: string }
  /** The outcome of something that the actor did, or that was done to them. */
  | { readonly about: "outcome"; readonly uuid: string };

export const SURROUNDINGS: Topic = { about: "surroundings" };
export const SOMEONE: Word = { key: "vehicle.someone" };
export const UNDISCLOSED: Word = { key: "common.undisclosed" };

/** The GM has hidden every token that stands for them where they are. */
export function isHidden(snapshot: Snapshot, actor: ActorRecord): boolean {
  const { place } = whereabouts(snapshot, actor);
  const tokens = actor.tokens.filter((token) => token.scene === place);
  return tokens.length > 0 && tokens.every((token) => token.hidden);
}

/** They are aboard it, or have left it. */
const isWith = (snapshot: Snapshot, uuid: string, vessel: string) =>
  whereOf(snapshot, uuid).berth === vessel || chainOf(snapshot, uuid).includes(vessel);

/** A player character is with it, or has a crew position on it. */
const hasPublicCrew = (snapshot: Snapshot, vessel: string) =>
  [...snapshot.actors.values()].some(
    ({ uuid, isPublic, postedTo }) => isPublic && (postedTo === vessel || isWith(snapshot, uuid, vessel)),
  );

/** Hiding a vessel's token does not hide it from the players whose characters are with it. */
const playersWith = (snapshot: Snapshot, vessel: string): string[] =>
  snapshot.vessels.has(vessel)
    ? [...snapshot.actors.values()].flatMap(({ uuid, owners }) => (isWith(snapshot, uuid, vessel) ? owners : []))
    : [];

/** A vehicle or a vessel is in sight if it has a token on a running scene, or a player character aboard. */
function isInSight(snapshot: Snapshot, actor: ActorRecord): boolean {
  const vehicle = findVehicle(snapshot.world, actor.uuid);
  const isVessel = snapshot.vessels.has(actor.uuid);
  const seen =
    ((isVessel || vehicle !== undefined) &&
      whereabouts(snapshot, actor).tokens.some(({ scene }) => isRunning(snapshot, scene))) ||
    (isVessel && hasPublicCrew(snapshot, actor.uuid)) ||
    vehicle?.occupants.some((uuid) => snapshot.actors.get(uuid)?.isPublic) === true;
  return (actor.isPublic || seen) && !isHidden(snapshot, actor);
}

/** The one place that decides who may know what, for cards, sheets, badges, clocks, icons and refusals. */
export function audienceOf(snapshot: Snapshot, topic: Topic): Audience {
  if (topic.about === "surroundings") return snapshot.secret ? [] : null;
  const actor = snapshot.actors.get(topic.uuid);
  if (!actor || (snapshot.secret && topic.about === "events")) return [];
  if (snapshot.secret && topic.about === "outcome") return actor.owners;
  return isInSight(snapshot, actor) ? null : united([actor.owners, playersWith(snapshot, actor.uuid)]);
}

/** A viewer of null stands for the table as a whole. */
export const isIn = (audience: Audience, viewer: Viewer | null): boolean =>
  audience === null || (viewer !== null && (viewer.isGM || audience.includes(viewer.id)));

export const united = (audiences: readonly Audience[]): string[] | null =>
  audiences.includes(null) ? null : [...new Set(audiences.flatMap((each) => each ?? []))];

export const mayKnow = (snapshot: Snapshot, viewer: Viewer | null, topic: Topic): boolean =>
  isIn(audienceOf(snapshot, topic), viewer);

/** The players who are told what was done by or to these actors. Nobody learns of someone's hidden token by it. */
export function toldOf(snapshot: Snapshot, subject: string, concerned: readonly string[]): string[] | null {
  const actor = snapshot.actors.get(subject);
  const isUnseen = actor?.kind === "person" && !actor.isPublic && isHidden(snapshot, actor);
  const told = isUnseen ? concerned.filter((uuid) => uuid === subject) : concerned;
  return united(told.map((uuid) => audienceOf(snapshot, { about: "outcome", uuid })));
}

/** The name that everyone can read on the map, which need not be their own. */
export function plateOf(snapshot: Snapshot, uuid: string): string | undefined {
  const tokens = snapshot.actors.get(uuid)?.tokens ?? [];
  return tokens.find(({ hidden, showsName, scene }) => showsName && !hidden && isRunning(snapshot, scene))?.name;
}

/** For a badge, a clock or a button of this person's. */
export const maySee = (snapshot: Snapshot, viewer: Viewer | null, person: Person, thing: Revealing = {}): boolean =>
  thing.evident === true ||
  viewer?.isGM === true ||
  (mayKnow(snapshot, viewer, SURROUNDINGS) && !isHiddenFrom(person, thing));

/** The person whose badges, clocks and buttons the viewer is shown, but for their own parts. */
export const asSeen = (snapshot: Snapshot, viewer: Viewer | null, person: Person): Person =>
  viewer?.isGM ? person : asKnown(person, snapshot.world.at, snapshot);

export function badgesSeen(snapshot: Snapshot, viewer: Viewer | null, person: Person): Badge[] {
  const { rules } = snapshot;
  const seen = asSeen(snapshot, viewer, person);
  const real = shownBadges(rules, person);
  const known = seen === person ? real : shownBadges(rules, seen);
  return rules.badges.filter(
    (badge) => (isOwnPart(badge) ? real : known).includes(badge) && maySee(snapshot, viewer, seen, badge),
  );
}

/** A protection from a hazard of the GM's own bears its name, and would tell of what is still to come. */
export const traitsKnown = ({ rules }: Snapshot, viewer: Viewer): Trait[] =>
  rules.traits.filter(({ id }) => viewer.isGM || !rules.ownNames?.has(id));

export const knows = (snapshot: Snapshot, viewer: Viewer, { uuid }: ActorRecord): boolean =>
  mayKnow(snapshot, viewer, { about: "name", uuid });

/** Refuses an actor whom the viewer may not know of. Call it first, because any other refusal would reveal something. */
export function requireKnown(snapshot: Snapshot, viewer: Viewer, uuid: string): void {
  if (!mayKnow(snapshot, viewer, { about: "name", uuid })) throw new Refusal("notOwner");
}

export function nameFor(snapshot: Snapshot, viewer: Viewer, uuid: string): Word {
  const actor = snapshot.actors.get(uuid);
  return actor && knows(snapshot, viewer, actor) ? actor.name : (plateOf(snapshot, uuid) ?? SOMEONE);
}

/** Runs a user's request. A refusal then names nobody, and no condition, that they are not meant to know of. */
export function discreetly<T>(snapshot: Snapshot, viewer: Viewer, run: () => T): T {
  const outcome = orRefusal(run);
  if (!(outcome instanceof Refusal)) return outcome;
  throw masked(snapshot, viewer, outcome);
}

/** Whether a reason would give away a hidden condition. It is a condition's name, or words of the game's own rules. */
function isKeptBack(snapshot: Snapshot, viewer: Viewer, reason: Word, people = snapshot.world.people): boolean {
  if (viewer.isGM) return false;
  if (!mayKnow(snapshot, viewer, SURROUNDINGS)) return true;
  const named = snapshot.rules.conditions.filter((condition) => same(labelOf(condition), reason));
  if (named.length) return named.some(({ id }) => people.flatMap(unknownTo).includes(id));
  const inPlay = [...people.flatMap(({ hidden }) => hidden), ...hiddenInPlay(snapshot)];
  return snapshot.library.builtIn.conditions.some(({ id }) => inPlay.includes(id));
}

export function masked(snapshot: Snapshot, viewer: Viewer, refusal: Refusal): Refusal {
  const words = Object.entries(refusal.words).map(([id, word]): [string, Word] => {
    if (id === "condition" && isKeptBack(snapshot, viewer, word)) return [id, UNDISCLOSED];
    const named = [...snapshot.actors.values()].filter(({ name }) => name === word);
    const [stranger] = named.some((actor) => knows(snapshot, viewer, actor)) ? [] : named;
    return [id, stranger ? nameFor(snapshot, viewer, stranger.uuid) : word];
  });
  return new Refusal(refusal.code, Object.fromEntries(words));
}

const hidesAny = (snapshot: Snapshot, uuid: string, ids: readonly string[]) =>
  [...hiddenInPlay(snapshot, uuid), ...(findPerson(snapshot.world, uuid)?.hidden ?? [])].some((id) => ids.includes(id));

/**
 * For an actor's figures that these conditions bear on. Those would be wrong where one is hidden, and to withhold them
 * only there would show where that is. So they are withheld on the whole scene.
 */
export const mayKnowFigures = (snapshot: Snapshot, viewer: Viewer, uuid: string, bearing: readonly string[]): boolean =>
  viewer.isGM || (mayKnow(snapshot, viewer, SURROUNDINGS) && !hidesAny(snapshot, uuid, withTuning(snapshot, bearing)));

/** So is a clock that a hidden condition would stop, or speed up. One that counts down to death never is. */
export function mayKnowPace(snapshot: Snapshot, viewer: Viewer, uuid: string, hazard: Hazard | undefined): boolean {
  const { heals = false, bearing: others = [], tellsOf = [], evident, mortal } = hazard ?? {};
  const bearing = [...others, ...(evident || mortal ? [] : tellsOf)];
  if (viewer.isGM || (!heals && !bearing.length)) return true;
  const own = snapshot.library.hazards.flatMap(({ id, stopsHealing }) => (heals && stopsHealing ? id : []));
  return !(heals && snapshot.secret) && !hidesAny(snapshot, uuid, [...bearing, ...own]);
}

/** What keeps someone from healing, as far as the viewer may know. */
export function knownHealingBlock(snapshot: Snapshot, viewer: Viewer, person: Person): Word | undefined {
  const conditions = knownConditions(snapshot, viewer, person);
  const block = snapshot.rules.healingBlock?.({ ...person, conditions });
  return block && !isKeptBack(snapshot, viewer, block, [person]) ? block : undefined;
}

/** The conditions that someone is exposed to, as far as the viewer may know. */
export function knownConditions(
  snapshot: Snapshot,
  viewer: Viewer | null,
  exposed: Pick<Person, "conditions" | "hidden" | "known">,
): Values {
  if (!mayKnow(snapshot, viewer, SURROUNDINGS)) return {};
  return viewer?.isGM ? exposed.conditions : openConditions(exposed);
}

/** The same of what `read` finds in or around a ship. */
export function knownOf<T>(
  snapshot: Snapshot,
  viewer: Viewer | null,
  read: (snapshot: Snapshot) => Map<string, T>,
): Map<string, T> {
  if (!mayKnow(snapshot, viewer, SURROUNDINGS)) return new Map();
  return read(viewer?.isGM ? snapshot : withoutHidden(snapshot));
}

/** A condition's value is a figure too. One that is merely on or off has none. */
export const mayKnowValue = (snapshot: Snapshot, viewer: Viewer, uuid: string, id: string): boolean =>
  viewer.isGM ||
  snapshot.rules.conditions.find((each) => each.id === id)?.kind === "flag" ||
  !hidesAny(snapshot, uuid, [id]);

/** Of the conditions that the viewer knows of, those whose values they may know. */
export const withKnownValues = (snapshot: Snapshot, viewer: Viewer, uuid: string, known: Values): Values =>
  Object.fromEntries(Object.entries(known).filter(([id]) => mayKnowValue(snapshot, viewer, uuid, id)));
