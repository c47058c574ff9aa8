// How tokens move those whom they stand for. Each of these happens once, when it is seen.
import { findVehicle, withVehicle } from "../../core/seats.js";
import { findPerson, vehicleOf } from "../../core/world.js";
import type { ActorRecord, Table, TokenRecord } from "../ports.js";
import type { Head } from "../storage/ledger.js";
import { documentOf, isHull } from "../storage/where.js";
import type { Board } from "../world/board.js";
import { Draft } from "../world/draft.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import { actorAt, whereOf, type Snapshot } from "../world/snapshot.js";
import { readVehicle } from "../world/vehicle.js";
import { peekWhere } from "../world/where.js";
import { move, outermostFirst, travels } from "./moves.js";
import { isHarmful, isRunning, runningTokens } from "./running.js";
import { heldParty, isInPlay, standingWhenRunning } from "./standing.js";
import { chainOf, shownScene, tokensOn } from "./whereabouts.js";

/** A token that a player has moved, that has joined a combat, or that has replaced one on the scene `from` by a teleport. */
export interface Play {
  readonly token?: string;
  readonly actor: string;
  readonly scene: string;
  readonly from?: string;
}

/** Takes something to its token on a scene. A vehicle or a ship that it is in goes too, unless it has to stay behind. */
export function followToken(draft: Draft, uuid: string, scene: string): void {
  const { snapshot } = draft;
  const chain = chainOf(snapshot, uuid);
  if (chain.includes(scene)) return;
  const comesAlong = (carrier: ActorRecord) =>
    !chainOf(snapshot, scene).includes(carrier.uuid) &&
    (tokensOn(carrier, scene).length > 0 || (carrier.kind === "vehicle" && !carrier.scenes.length));
  const carrier = chain.flatMap((each) => snapshot.actors.get(each) ?? []).find(comesAlong);
  move(draft, carrier?.uuid ?? uuid, scene);
}

/** A ship goes by those who travel with the party, and not by strangers on its deck plan. */
const isOrCarriesSomeoneInPlay = (snapshot: Snapshot, uuid: string) =>
  snapshot.world.people.some((person) => {
    if (person.uuid !== uuid && !chainOf(snapshot, person.uuid).includes(uuid)) return false;
    const actor = actorAt(snapshot, person.uuid);
    return snapshot.vessels.has(uuid) ? travels(snapshot, actor) : isInPlay(standingWhenRunning(snapshot, actor));
  });

/** A scene that begins to run may only be on show, so it moves nobody for whom that would change much. */
function isTakenBy(snapshot: Snapshot, uuid: string, scene: string): boolean {
  const chain = chainOf(snapshot, uuid);
  const next = [scene, ...chainOf(snapshot, scene)];
  const [holder = PARTY] = chain;
  const { berth } = whereOf(snapshot, uuid);
  const person = findPerson(snapshot.world, uuid);
  if (chain.includes(scene)) return false;
  if (chain.some((each) => snapshot.actors.has(documentOf(each)) && !next.includes(each))) return false;
  if (berth && next.includes(berth) && !chain.includes(berth)) return false;
  if (person && snapshot.rules.camping?.isCamped(person)) return false;
  return !isHarmful(snapshot, holder) || !isOrCarriesSomeoneInPlay(snapshot, uuid);
}

/** For the scenes that have begun to run since `previous`. Whoever is on one of them, or on the active one, stays. */
export function followScenes(draft: Draft, previous: Snapshot): void {
  const hasBegun = (scene: Place) => {
    const was = previous.places.get(scene.uuid);
    return scene.isActiveScene ? !was?.isActiveScene : !runsByItself(was);
  };
  for (const actor of outermostFirst(draft.snapshot)) {
    const { snapshot } = draft;
    const scene = snapshot.wheres.get(actor.uuid)?.in.length && shownScene(snapshot, actor, hasBegun);
    const holder = scene ? snapshot.places.get(chainOf(snapshot, actor.uuid)[0] ?? "") : undefined;
    const staysPut = holder && (holder.isActiveScene || (runsByItself(holder) && hasBegun(holder)));
    if (scene && !staysPut && isTakenBy(snapshot, actor.uuid, scene)) move(draft, actor.uuid, scene);
  }
}

/** The tokens that one board has and the other lacks, on the scenes that both have read. */
function tokensOnlyIn(board: Board, other: Board): TokenRecord[] {
  return [...board.contents].flatMap(([scene, { tokens }]) => {
    const others = other.contents.get(scene)?.tokens ?? tokens;
    const known = new Set(others === tokens ? [] : others.map(({ uuid }) => uuid));
    return others === tokens ? [] : tokens.filter(({ uuid }) => !known.has(uuid));
  });
}

/** A new token on a running scene takes them out of whatever they are in, unless that was set out with them. */
function followNewTokens(draft: Draft, created: readonly TokenRecord[]): void {
  const newToken = (uuid: string) =>
    draft.snapshot.actors.get(uuid)?.tokens.find((token) => created.some((each) => each.uuid === token.uuid));
  for (const actor of created.length ? outermostFirst(draft.snapshot) : []) {
    const { snapshot } = draft;
    const scene = newToken(actor.uuid)?.scene;
    if (!scene || !isRunning(snapshot, scene)) continue;
    const chain = chainOf(snapshot, actor.uuid);
    const isBeside = chain[0] === scene || (isHull(chain[0] ?? "") && chain.includes(scene));
    if (!isBeside && !chain.some((each) => newToken(each)?.scene === scene)) move(draft, actor.uuid, scene);
  }
}

/**
 * Whoever was in a vehicle or a ship that is deleted stands where its token did. Someone whose own token is deleted
 * keeps the shelter of the regions that it stood in, and none of their harm.
 */
function keepSpots(draft: Draft, deleted: readonly TokenRecord[]): void {
  for (const { actor, pattern, scene, behaviours, elevationMetres } of deleted) {
    const { snapshot } = draft;
    const shelters = behaviours.filter((uuid) => !isHarmful(snapshot, uuid));
    for (const [uuid, where] of snapshot.wheres) {
      const holder = documentOf(where.in[0] ?? "");
      const isOrphan = [actor, pattern].includes(holder) && !snapshot.actors.has(holder);
      if (isOrphan) draft.setWhere(uuid, { spot: { behaviours, elevationMetres } });
      else if (uuid === actor && holder === scene && shelters.length)
        draft.setWhere(uuid, { spot: { behaviours: shelters, elevationMetres } });
    }
  }
}

/** Those who were in a vehicle when it, or their own token, was cut and pasted have their seats again. */
function seatHeirs(draft: Draft): void {
  const { heirs, wheres } = draft.snapshot;
  const now = (uuid: string) => heirs.get(uuid) ?? uuid;
  for (const [uuid, where] of heirs.size ? wheres : []) {
    const [holder = ""] = where.in;
    const vehicle = findVehicle(draft.world, now(holder));
    const isConcerned = heirs.has(holder) || [...heirs.values()].includes(uuid);
    if (!vehicle || !isConcerned || vehicleOf(draft.world, uuid) || vehicle.occupants.length >= vehicle.seats) continue;
    const drove = now(readVehicle(actorAt(draft.snapshot, vehicle.uuid)).vehicle.driver ?? "") === uuid;
    const driver = vehicle.driver ?? (drove ? uuid : null);
    draft.world = withVehicle(draft.world, { ...vehicle, occupants: [...vehicle.occupants, uuid], driver });
    draft.setWhere(uuid, { in: where.in.map(now) });
  }
}

/** Those who are in a started combat on a scene, and were not in it `earlier`. */
export function joiningCombats(earlier: Board, now: Board): Play[] {
  const started = ({ combatants }: Board) => combatants.filter(({ round }) => round > 0);
  const known = new Set(started(earlier).map(({ actor, combat }) => `${combat} ${actor}`));
  return started(now).flatMap(({ actor, combat, scenes }) =>
    known.has(`${combat} ${actor}`) ? [] : scenes.slice(-1).map((scene) => ({ actor, scene })),
  );
}

function followPlays(draft: Draft, plays: readonly Play[]): void {
  const wasHeld = [...heldParty(draft.snapshot).keys()];
  for (const actor of outermostFirst(draft.snapshot)) {
    const theirs = plays.filter(({ token, ...play }) =>
      tokensOn(actor, play.scene).some(({ uuid }) => (token ? uuid === token : actor.uuid === play.actor)),
    );
    const { in: around } = whereOf(draft.snapshot, actor.uuid);
    const scene = theirs.findLast(({ from }) => !from || around.includes(from))?.scene;
    if (scene) followToken(draft, actor.uuid, scene);
    for (const { from, scene: to } of theirs)
      if (from && from !== to && chainOf(draft.snapshot, actor.uuid).includes(to))
        draft.teleports.push({ actor: actor.uuid, to });
  }
  if ([...heldParty(draft.snapshot).keys()].some((scene) => !wasHeld.includes(scene))) draft.asks.add("held");
}

/** Of the head that an Undo has left: those whose person it has taken away from the token. */
export const teleportsUndone = ({ teleports, count, justUndone }: Head): Head["teleports"] =>
  teleports.filter((each) => justUndone && each.count === count);

/** Undo cannot take a token back to another scene, so its person follows it again, unless another of theirs is in play. */
export function rejoinTokens(draft: Draft): void {
  const moved = new Set<ActorRecord>();
  for (const { actor: uuid, to } of teleportsUndone(draft.snapshot.head)) {
    const { snapshot } = draft;
    const actor = snapshot.readErrors.has(uuid) ? undefined : snapshot.actors.get(uuid);
    if (!actor || !tokensOn(actor, to).length) continue;
    const isWithToken = (holder: string) =>
      holder === to || runningTokens(snapshot, actor).some(({ scene }) => scene === holder);
    if (chainOf(snapshot, uuid).some(isWithToken)) continue;
    followToken(draft, uuid, to);
    moved.add(actor);
  }
  if (moved.size)
    draft.notes.push({ key: "staysWithToken", words: { names: [...moved].map(({ name }) => name).join(", ") } });
}

/** Moves everyone as their tokens and scenes have changed since `previous`. */
export function followTokens(draft: Draft, previous: Snapshot, plays: readonly Play[] = []): void {
  const { board, places } = draft.snapshot;
  seatHeirs(draft);
  if (plays.length) followPlays(draft, plays);
  if (places === previous.places) return;
  const created = tokensOnlyIn(board, previous.board).filter(({ uuid }) => !plays.some(({ token }) => token === uuid));
  keepSpots(draft, tokensOnlyIn(previous.board, board));
  followNewTokens(draft, created);
  followScenes(draft, previous);
}

/** Those in the story who have a token on the active scene, and are somewhere else. The console offers to move them. */
export function awayFromTokens(snapshot: Snapshot): { scene: string; actors: ActorRecord[] } | undefined {
  const scene = snapshot.board.scenes.find(({ active }) => active)?.uuid;
  const actors = outermostFirst(snapshot).filter(
    (actor) =>
      shownScene(snapshot, actor, ({ uuid }) => uuid === scene) &&
      !chainOf(snapshot, actor.uuid).includes(scene ?? "") &&
      isOrCarriesSomeoneInPlay(snapshot, actor.uuid),
  );
  return scene && actors.length ? { scene, actors } : undefined;
}

/** A player's move of a token is only worth a look if whoever it stands for is somewhere else. */
export function isPlayedElsewhere(table: Table, { actor, scene }: Play): boolean {
  const stored = peekWhere(table.settings().rules, table.sheet(actor)).in;
  return stored.length > 0 && !stored.includes(scene);
}
