import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Listing, Table } from "../ports.js";
import { decodePerson, type SavedPerson } from "../storage/person.js";
import { documentOf } from "../storage/where.js";
import type { Board } from "../world/board.js";
import { ACTOR, MESSAGE, namedIn, PLACE } from "../world/uuids.js";
import { peekWhere } from "../world/where.js";

/** How much of a world is read. A campaign holds far more than is ever in play. */
export interface Scope {
  /**
   * `named` reads only what is named here, and `play` adds the party and whoever has a clock running. `map` adds all
   * who are in a combat, or on a scene that is running or that any of those is on.
   */
  readonly reach: "named" | "play" | "map";
  /** Further actors, scenes and regions, by UUID. */
  readonly named?: readonly string[];
}

interface Digest {
  readonly rules: RuleSet;
  readonly playersOwnAny: boolean;
  /** The party, its vehicles and ships, and all whose stored data says that they are in play. */
  readonly followed: readonly string[];
  /** What those are in. Pass time can make such a scene run, and must then find everyone on it. */
  readonly scenes: readonly string[];
  /** By actor or scene, the actors that are read with it: what it is in, what is in it, and both sides of its open rolls. */
  readonly companions: ReadonlyMap<string, readonly string[]>;
}

/** An actor's own stored data, or why that cannot be read. */
function savedOn(rules: RuleSet, { uuid, flags }: Listing): SavedPerson | Refusal | undefined {
  const saved = flags[rules.id] ? orRefusal(() => decodePerson(rules, flags[rules.id], "")) : undefined;
  return saved instanceof Refusal || saved?.origin.actor === uuid ? saved : undefined;
}

function isFollowed(rules: RuleSet, listing: Listing): boolean {
  const saved = savedOn(rules, listing);
  // Damaged data is read, so that it is reported.
  if (saved instanceof Refusal) return !listing.isSynthetic;
  if (!saved) return peekWhere(rules, listing).boarded;
  return saved.body.pausedAt === null || saved.setup.included || saved.setup.party === true;
}

function companionsOf(rules: RuleSet, listings: readonly Listing[]): Map<string, string[]> {
  const companions = new Map<string, string[]>();
  const link = (one: string, other: string) => companions.get(one)?.push(other) ?? companions.set(one, [other]);
  for (const listing of listings) {
    const { uuid, occupants } = listing;
    const saved = savedOn(rules, listing);
    const aimedAt = saved && !(saved instanceof Refusal) ? namedIn(saved.body.rolls) : [];
    for (const other of [...aimedAt, ...(occupants ?? []), ...peekWhere(rules, listing).in.map(documentOf)]) {
      if (ACTOR.test(other)) link(uuid, other);
      link(other, uuid);
    }
  }
  return companions;
}

const digests = new WeakMap<readonly Listing[], Digest>();

export function digestOf(table: Table, rules: RuleSet): Digest {
  const listings = table.directory();
  const known = digests.get(listings);
  if (known?.rules === rules) return known;
  const playersOwnAny = listings.some(({ isPlayer, isPlayed }) => isPlayer && isPlayed);
  const isOurs = ({ isPlayer, isPlayed, occupants }: Listing) =>
    isPlayer ? isPlayed || !playersOwnAny : isPlayed && occupants !== null;
  const followed = listings.filter((each) => isOurs(each) || isFollowed(rules, each));
  const digest = {
    rules,
    playersOwnAny,
    followed: followed.map(({ uuid }) => uuid),
    scenes: followed.flatMap((each) => peekWhere(rules, each).in),
    companions: companionsOf(rules, listings),
  };
  digests.set(listings, digest);
  return digest;
}

export const messagesNamed = ({ named = [] }: Scope): string[] => named.filter((uuid) => MESSAGE.test(uuid));

export const scenesNamed = ({ named = [] }: Scope): string[] => named.flatMap((uuid) => PLACE.exec(uuid)?.[1] ?? []);

export function actorsIn({ reach, named = [] }: Scope, { followed, companions }: Digest, board: Board): Set<string> {
  const uuids = new Set([...named.filter((uuid) => ACTOR.test(uuid)), ...(reach === "named" ? [] : followed)]);
  if (reach === "map") {
    for (const [scene, { tokens }] of board.contents)
      for (const uuid of [...tokens.map(({ actor }) => actor), ...(companions.get(scene) ?? [])]) uuids.add(uuid);
    for (const turn of board.combatants)
      if (turn.round > 0 && turn.scenes.every((scene) => board.running.includes(scene))) uuids.add(turn.actor);
  }
  for (const uuid of uuids) for (const companion of companions.get(uuid) ?? []) uuids.add(companion);
  return uuids;
}
