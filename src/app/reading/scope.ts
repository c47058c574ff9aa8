import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Listing, Table } from "../ports.js";
import { decodePerson } from "../storage/person.js";
import { decodeVessel } from "../storage/vessel.js";
import { isOnRunningScene, type Board } from "../world/board.js";

/** How much of a world is read. A campaign holds far more than is ever in play. */
export interface Scope {
  /**
   * `named` reads only what is named here, and `play` adds the party and whoever has a clock running. `map` adds all
   * who are on a running scene or in a combat.
   */
  readonly reach: "named" | "play" | "map";
  /** Further actors, scenes and regions, by UUID. */
  readonly named?: readonly string[];
}

interface Digest {
  readonly rules: RuleSet;
  readonly playersOwnAny: boolean;
  /** The party, the players' vehicles, and all whose stored data says that they are in play. */
  readonly followed: readonly string[];
  /** For a vehicle, a vessel or someone aboard one: it, and all aboard. */
  readonly companions: ReadonlyMap<string, readonly string[]>;
}

/** The actor, if its stored data says that it is in play, and whomever its open rolls are aimed at. */
function followedFor(rules: RuleSet, { uuid, isSynthetic, flags }: Listing): string[] {
  const flag = flags[rules.id] ?? null;
  if (flag === null) return [];
  const saved = orRefusal(() => decodePerson(rules, flag, ""));
  // Damaged data is read, so that it is reported.
  if (saved instanceof Refusal) return isSynthetic ? [] : [uuid];
  const { origin, setup, body } = saved;
  const isInPlay = origin.actor === uuid && (body.pausedAt === null || setup.included || setup.party === true);
  return isInPlay ? [uuid, ...namedIn(body.rolls)] : [];
}

/** A vessel that is still counted as on a map is read until it has left that. */
function hasLastMap({ isSynthetic, flags }: Listing): boolean {
  const saved = flags.vessel && !isSynthetic ? orRefusal(() => decodeVessel(flags.vessel, "")) : undefined;
  return saved !== undefined && !(saved instanceof Refusal) && saved.lastMap !== null;
}

/** By vessel, those who went aboard it or whom the GM put there. */
function crewsOf(rules: RuleSet, listings: readonly Listing[]): Map<string, string[]> {
  const crews = new Map<string, string[]>();
  for (const { uuid, flags } of listings) {
    const saved = flags[rules.id] ? orRefusal(() => decodePerson(rules, flags[rules.id], "")) : undefined;
    if (!saved || saved instanceof Refusal || saved.origin.actor !== uuid) continue;
    for (const vessel of [saved.setup.berth?.vessel, saved.setup.chosenPlace])
      if (vessel && ACTOR.test(vessel)) crews.set(vessel, [...(crews.get(vessel) ?? []), uuid]);
  }
  return crews;
}

const digests = new WeakMap<readonly Listing[], Digest>();

export function digestOf(table: Table, rules: RuleSet): Digest {
  const listings = table.directory();
  const known = digests.get(listings);
  if (known?.rules === rules) return known;
  const playersOwnAny = listings.some(({ isPlayer, isOwned }) => isPlayer && isOwned);
  const isOurs = ({ isPlayer, isOwned, occupants }: Listing) =>
    isPlayer ? isOwned || !playersOwnAny : isOwned && occupants !== null;
  const followed = listings.flatMap((each) => [
    ...(isOurs(each) || hasLastMap(each) ? [each.uuid] : []),
    ...followedFor(rules, each),
  ]);
  const companions = new Map<string, string[]>();
  const seated = listings.map(({ uuid, occupants }) => [uuid, occupants] as const);
  for (const [uuid, occupants] of [...seated, ...crewsOf(rules, listings)]) {
    const all = occupants?.length ? [uuid, ...occupants] : [];
    for (const each of all) companions.set(each, [...(companions.get(each) ?? []), ...all]);
  }
  const digest = { rules, playersOwnAny, followed, companions };
  digests.set(listings, digest);
  return digest;
}

const ACTOR = /^(Actor\.[^.]+|Scene\.[^.]+\.Token\.[^.]+\.Actor\.[^.]+)$/;
const PLACE = /^(Scene\.[^.]+)(\.Region\..*)?$/;

const MESSAGE = /^ChatMessage\.[^.]+$/;

export const messagesNamed = ({ named = [] }: Scope): string[] => named.filter((uuid) => MESSAGE.test(uuid));

export const scenesNamed = ({ named = [] }: Scope): string[] => named.flatMap((uuid) => PLACE.exec(uuid)?.[1] ?? []);

export function actorsIn({ reach, named = [] }: Scope, { followed, companions }: Digest, board: Board): Set<string> {
  const uuids = new Set([...named.filter((uuid) => ACTOR.test(uuid)), ...(reach === "named" ? [] : followed)]);
  if (reach === "map") {
    for (const { tokens } of board.contents.values()) for (const { actor } of tokens) uuids.add(actor);
    for (const turn of board.combatants) if (isOnRunningScene(board, turn)) uuids.add(turn.actor);
  }
  for (const uuid of uuids) for (const companion of companions.get(uuid) ?? []) uuids.add(companion);
  return uuids;
}

/** Every actor, place and chat message that some data names, however deep. */
export function namedIn(data: unknown): string[] {
  if (typeof data === "string") return [ACTOR, PLACE, MESSAGE].some((kind) => kind.test(data)) ? [data] : [];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(namedIn) : [];
}
