import { called } from "../app/numbered.js";
import type { HostValue, ItemRecord, Listing, SheetRecord } from "../app/ports.js";
import { BELOW_ZERO } from "../app/world/person.js";
import { named } from "../core/fields.js";
import { badgesOf, hasBadge } from "./badges.js";
import { DEAD_STATUS } from "../app/storage/changes.js";
import { dataAt, flagsOf, read, typeOf, VEHICLE_TYPE } from "./documents.js";
import { isPerson, originalOf } from "./people.js";
import { currentHost } from "./plugins.js";
import { currentRules, statPaths } from "./settings.js";
import { actorUuidOf } from "./tokens.js";

/** The scenes on which a sidebar actor has tokens. */
export interface Appearances {
  readonly linked: readonly string[];
  readonly hasUnlinked: boolean;
}

/** The items that have been put on a sheet since this window opened, by UUID. */
export const addedItems = new Set<string>();

/** Once players have characters assigned, what everyone owns by default is only on offer, as pregenerated ones are. */
function isPlayed(actor: Actor.Implementation): boolean {
  const players = game.users.filter((user) => !user.isGM);
  const isAssigning = players.some((user) => user.character);
  const isTheirs = ({ id, character }: User.Stored) => character?.id === actor.id || Number(actor.ownership[id]) > 0;
  return players.some((user) => actor.testUserPermission(user, "OWNER") && (!isAssigning || isTheirs(user)));
}

/** A GM names a number as the host does, or by its path as a roll formula or a macro would have it. */
export function numberNamed(actor: Actor.Implementation, typed: string): HostValue {
  const bonuses = currentHost().bonuses?.() ?? [];
  const short = (named(bonuses, typed) ?? called(bonuses, typed))?.path ?? typed.replace(/^(@|actor\.)/, "");
  const found = ["", "system.", "system.attributes."]
    .flatMap((start) => [start + short, start + short.toLowerCase()])
    .flatMap((path) => [path, `${path}.value`])
    .map((path) => ({ path, value: read(actor, path) }))
    .find(({ value }) => typeof value === "number" || typeof value === "string");
  return found ?? { path: short, value: undefined };
}

function itemRecords(actor: Actor.Implementation): ItemRecord[] {
  return actor.items.map((item) => {
    const { injury, ...parts } = currentHost().item(item);
    return {
      ...parts,
      id: item.id ?? "",
      name: item.name,
      switches: { ...dataAt(flagsOf(item), "traits") },
      notes: { ...dataAt(flagsOf(item), "notes") },
      injury: injury && { ...injury, addedInPlay: addedItems.has(item.uuid) },
    };
  });
}

/** Someone who is transformed is protected by what their form has, and their supplies are still their own. */
const itemsOf = (actor: Actor.Implementation, form: Actor.Implementation | undefined): ItemRecord[] =>
  form
    ? [
        ...itemRecords(form).map((item) => ({ ...item, count: undefined })),
        ...itemRecords(actor).map((item) => ({ ...item, inUse: false, equipPath: undefined })),
      ]
    : itemRecords(actor);

/** The record shares nothing with the document, so that it can be compared with a later one. */
export function sheetRecord(actor: Actor.Implementation, appearances: Appearances | undefined): SheetRecord {
  const host = currentHost();
  const { hp = "", maxHp = "", ...paths } = statPaths();
  const vessel = host.vessel?.(actor);
  // An unlinked token of a ship stands for the sidebar's ship, and is no place of its own.
  const isPlace = vessel && !actor.isToken;
  const kind = typeOf(actor) === VEHICLE_TYPE ? "vehicle" : isPlace ? "vessel" : isPerson(actor) ? "person" : "other";
  const { token } = actor;
  const form = token ? undefined : host.formOf?.(actor);
  const body = form ?? actor;
  const stats = [
    ...Object.entries(paths).map(
      ([id, path]) =>
        [id, { path, value: (host.numberAt ?? read)(body, path), isKept: host.keptPaths?.includes(path) }] as const,
    ),
    ...currentRules().stats.flatMap(({ id, path }) => (path ? [[id, numberNamed(body, path)] as const] : [])),
  ];
  return {
    uuid: actor.uuid,
    name: token?.name ?? actor.name,
    kind,
    form: form?.uuid,
    isInForm: actor.isToken && host.isInForm?.(actor),
    vessel,
    postedTo: host.postedTo?.(actor),
    isPlayer: kind === "person" && host.isPlayer(actor),
    isPublic: kind === "vehicle" ? actor.hasPlayerOwner : host.isPublic(actor),
    hasOnlyUnlinkedTokens: !token && appearances?.hasUnlinked === true && !appearances.linked.length,
    scenes: token?.parent ? [token.parent.uuid] : (appearances?.linked ?? []),
    markedDead: hasBadge(body, DEAD_STATUS),
    isSynthetic: actor.isToken,
    owners: game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map((user) => user.id),
    isPlayed: isPlayed(actor),
    hp: { path: hp, value: read(body, hp), max: read(body, maxHp) },
    // A stat whose path this actor lacks is typed in our panel instead.
    stats: Object.fromEntries(stats.filter(([, { value }]) => value !== undefined)),
    system: kind === "vehicle" ? JSON.parse(JSON.stringify(actor.system)) : null,
    flags: structuredClone({ ...flagsOf(actor), ...(form && { [BELOW_ZERO]: flagsOf(form)[BELOW_ZERO] }) }),
    items: itemsOf(actor, form),
    badges: badgesOf(body),
  };
}

const occupantsIn = (source: object) => [...((read(source, "system.occupants") ?? []) as string[])];

/** An actor that is none of the things that the directory lists has no entry. */
const ifNotable = (listing: Listing) =>
  listing.isPlayer || listing.occupants || Object.keys(listing.flags).length ? listing : undefined;

export function actorListing(actor: Actor.Implementation): Listing | undefined {
  const host = currentHost();
  if (originalOf(actor) !== actor) return undefined;
  const isVehicle = typeOf(actor) === VEHICLE_TYPE;
  const { operation: _stamp, ...flags } = flagsOf(actor);
  return ifNotable({
    uuid: actor.uuid,
    isSynthetic: actor.isToken,
    isPlayer: !actor.isToken && host.isPlayer(actor) && isPerson(actor),
    isPlayed: !actor.isToken && isPlayed(actor),
    occupants: isVehicle ? occupantsIn(actor) : null,
    flags,
  });
}

/** For an unlinked token, from what it stores over its pattern. */
export function tokenListing(token: TokenDocument.Implementation): Listing | undefined {
  const delta = dataAt(token, "_source.delta");
  const occupants = occupantsIn(delta);
  return ifNotable({
    uuid: actorUuidOf(token),
    isSynthetic: true,
    isPlayer: false,
    isPlayed: false,
    occupants: occupants.length ? occupants : null,
    flags: { ...flagsOf(delta) },
  });
}
