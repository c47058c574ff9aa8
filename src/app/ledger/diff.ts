import * as v from "valibot";
import { byId } from "../../core/names.js";
import type { Injury, Person } from "../../core/person.js";
import { findVehicle } from "../../core/seats.js";
import { secondsLeft, timerOf } from "../../core/timers.js";
import { isWrecked, SHELTERS, WRECKED, type Vehicle } from "../../core/vehicle.js";
import type { Stock } from "../../core/world.js";
import { packsUsed } from "../exposure/packs.js";
import { flagPath } from "../module-id.js";
import { positionOf, type ActorRecord, type Table } from "../ports.js";
import { standingOf } from "../presence/standing.js";
import { isOutdated, toSave } from "../reading/stored-places.js";
import { same } from "../same.js";
import { DEAD_STATUS, itemUuid, userUuid, type Change } from "../storage/changes.js";
import { encodeFlag } from "../storage/format.js";
import { libraryChanges } from "../storage/library-changes.js";
import { encodePerson, storedPart } from "../storage/person.js";
import { vesselSchema } from "../storage/vessel.js";
import { encodeWhere, UNMOVED } from "../storage/where.js";
import { badgesSeen } from "../visibility.js";
import type { Draft } from "../world/draft.js";
import { notesPath } from "../world/gear.js";
import { BELOW_ZERO } from "../world/person.js";
import type { Place } from "../world/places.js";
import { actorAt, setupOf, whereOf, type Snapshot } from "../world/snapshot.js";
import { VEHICLE_PATHS } from "../world/vehicle.js";
import { writtenFor } from "../world/where.js";

interface Target {
  readonly uuid: string;
  readonly name: string;
}

/** Where someone's numbers and icons are written. */
const bodyOf = ({ uuid, name, form = uuid }: ActorRecord): Target => ({ uuid: form, name });

const field = (
  { uuid, name }: Target,
  path: string,
  label: string | null,
  before: unknown,
  after: unknown,
): Change => ({
  kind: "field",
  uuid,
  name,
  path,
  label,
  before: before ?? null,
  after: after ?? null,
});

const ifChanged = (...change: Parameters<typeof field>): Change[] =>
  same(change[3], change[4]) ? [] : [field(...change)];

function injuryChanges(table: Table, { rules, world }: Snapshot, was: Person, is: Person): Change[] {
  const { mending: clock = "" } = rules;
  const { uuid, name } = is;
  const edits = (old: Injury, injury: Injury): Change[] => {
    const item = { uuid: itemUuid(uuid, injury.id), name: old.name };
    const mending = timerOf(is, clock, injury.id);
    const retimed = mending && (!timerOf(was, clock, injury.id) || !same(old.attempts, injury.attempts));
    const healTime = retimed ? table.spanText(secondsLeft(mending, world.at)) : old.healTime;
    return [
      ...ifChanged(item, table.injuryPaths.fatal, "field.fatal", old.fatal, injury.fatal),
      ...ifChanged(item, table.injuryPaths.healTime, "field.healTime", old.healTime, healTime),
    ];
  };
  const gone = was.injuries.filter(({ id }) => !is.injuries.some((injury) => injury.id === id));
  return [
    ...gone.map(({ id }): Change => ({
      kind: "item",
      uuid,
      name,
      id,
      before: table.sourceOf(itemUuid(uuid, id)),
      after: null,
    })),
    ...is.injuries.flatMap((injury): Change[] => {
      const old = was.injuries.find(({ id }) => id === injury.id);
      if (old) return edits(old, injury);
      return [{ kind: "item", uuid, name, id: injury.id, before: null, after: table.injuryItem(injury) }];
    }),
  ];
}

function badgeChanges(actor: ActorRecord, shown: readonly string[]): Change[] {
  const { badges } = actor;
  return [...new Set([...badges, ...shown])]
    .filter((id) => badges.includes(id) !== shown.includes(id))
    .map((id) => ({ kind: "badge", ...bodyOf(actor), id, before: badges.includes(id), after: shown.includes(id) }));
}

/** Every user sees a token's icons. Those of someone who waits tell only of their body. Whoever is held keeps theirs. */
function iconChanges(before: Snapshot, after: Snapshot, was: Person, is: Person): Change[] {
  const actor = actorAt(before, is.uuid);
  const { uuid, markedDead } = actor;
  const isFollowed = is !== was || after.origins.has(uuid);
  const isInStory = () => is.pausedAt === null || standingOf(after, actorAt(after, uuid)) === "held";
  const shown = (isFollowed ? badgesSeen(after, null, is) : [])
    .filter((badge) => badge.evident || isInStory())
    .map(({ id }) => id);
  const marks = is.dead !== was.dead && is.dead !== markedDead;
  // Death stays with someone who leaves their form.
  const marked = marks ? [...new Set([bodyOf(actor).uuid, uuid])] : [];
  const mark = { kind: "badge", name: actor.name, id: DEAD_STATUS, before: markedDead, after: is.dead } as const;
  return [...badgeChanges(actor, shown), ...marked.map((each) => ({ ...mark, uuid: each }))];
}

/** Where the host has stopped hit points at 0, the part below is kept in a flag. */
function hpChanges(actor: ActorRecord, was: Person, is: Person, isPinned: boolean): Change[] {
  const below = Number(actor.flags[BELOW_ZERO]) || 0;
  const isClamped = below > 0 && was.hp === -below && Number(actor.hp.value) === 0;
  const onSheet = (hp: number) => (isClamped ? Math.max(0, hp) : hp);
  const hp = ifChanged(bodyOf(actor), actor.hp.path, "field.hp", onSheet(was.hp), onSheet(is.hp));
  // An unlinked token follows its base actor in whatever it has not written, so it takes its hit points with it.
  const pin = isPinned ? [field(actor, actor.hp.path, null, onSheet(was.hp), onSheet(is.hp))] : [];
  const changes = [
    ...(hp.length ? hp : pin),
    ...ifChanged(bodyOf(actor), flagPath(BELOW_ZERO), null, below, onSheet(is.hp) - is.hp),
  ];
  return actor.isInForm ? changes.map((change) => ({ ...change, ofForm: true })) : changes;
}

function statChanges(table: Table, actor: ActorRecord, id: string, before: unknown, after: unknown): Change[] {
  const { path, isKept } = actor.stats[id] ?? {};
  if (path === undefined) return [];
  const kept =
    actor.form && isKept ? ifChanged(actor, path, `field.${id}`, table.valueAt(actor.uuid, path), after) : [];
  return [field(bodyOf(actor), path, `field.${id}`, before, after), ...kept];
}

function personChanges(table: Table, before: Snapshot, after: Snapshot, was: Person, is: Person): Change[] {
  const actor = actorAt(after, is.uuid);
  const setup = setupOf(after, is.uuid);
  const isOutdated = after.outdated.has(is.uuid) && after.origins.has(is.uuid);
  if (is === was && setup === setupOf(before, is.uuid) && !isOutdated) return iconChanges(before, after, was, is);
  const changed = Object.entries(is.stats).filter(([id, value]) => value !== byId(was.stats, id));
  const typed = { ...setup.typed, ...Object.fromEntries(changed.filter(([id]) => !actor.stats[id])) };
  const part = storedPart(is, { ...setup, typed }, table.keepsInjuries);
  const isStored = isOutdated || !same(part, storedPart(was, setupOf(before, is.uuid), table.keepsInjuries));
  const flag = () => encodePerson(part, { at: after.world.at, world: table.worldId, actor: is.uuid });
  return [
    ...hpChanges(actor, was, is, actor.isSynthetic && isStored),
    ...changed.flatMap(([id, value]) => statChanges(table, actor, id, byId(was.stats, id), value)),
    ...(isStored ? [field(actor, flagPath(after.rules.id), null, actor.flags[after.rules.id], flag())] : []),
    ...gearChanges(table, after, was, is),
    ...(table.keepsInjuries ? injuryChanges(table, after, was, is) : []),
    ...iconChanges(before, after, was, is),
  ];
}

const amountsIn = ({ world }: Snapshot, uuid: string): Stock["amounts"] =>
  world.stocks.find((stock) => stock.uuid === uuid)?.amounts ?? {};

export const WHERE_PATH = flagPath("where");

/** The copy of a vehicle keeps its original's data until it is used, since it may be about to take that one's place. */
function isUnusedCopy(snapshot: Snapshot, { uuid, occupants }: Vehicle): boolean {
  const isCopy = (writtenFor(snapshot.rules, actorAt(snapshot, uuid)) ?? uuid) !== uuid;
  return isCopy && !occupants.length && same(whereOf(snapshot, uuid), UNMOVED);
}

/** Compared with what is stored, so that a place which format 2 kept elsewhere is written with the first change. */
const whereChanges = (snapshot: Snapshot): Change[] =>
  [...snapshot.wheres].flatMap(([uuid, where]) => {
    const actor = snapshot.actors.get(uuid);
    const vehicle = findVehicle(snapshot.world, uuid);
    // A copy has to be told from its original once anyone sits in it.
    const isStamped = vehicle && actor?.flags.where && !isUnusedCopy(snapshot, vehicle);
    if (!actor || (same(where, UNMOVED) && !isStamped)) return [];
    return ifChanged(actor, WHERE_PATH, null, actor.flags.where, encodeWhere(where, uuid));
  });

function vehicleChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  return after.world.vehicles.flatMap((is, index) => {
    const was = before.world.vehicles[index] ?? is;
    const had = amountsIn(before, is.uuid);
    const has = amountsIn(after, is.uuid);
    // Compared with what is stored, so that a seat which reading has freed is freed in the document too.
    const seat = (path: string, value: unknown) =>
      isUnusedCopy(after, is) ? [] : ifChanged(is, path, "field.seats", table.valueAt(is.uuid, path), value);
    // A driver who is gone stays named, since they may have been cut in order to be pasted.
    const driver = table.valueAt(is.uuid, "system.driver");
    const gone = typeof driver === "string" && !table.exists(driver) ? driver : null;
    const actor = after.actors.get(is.uuid);
    return [
      ...VEHICLE_PATHS.flatMap(([id, path]) => ifChanged(is, `system.${path}`, `field.${id}`, was[id], is[id])),
      ...SHELTERS.flatMap((id) =>
        ifChanged(is, `system.shelter.${id}`, "field.shelter", was.shelters.includes(id), is.shelters.includes(id)),
      ),
      ...(actor ? badgeChanges(actor, isWrecked(is) ? [WRECKED] : []) : []),
      ...(after.rules.vehicleStats ?? []).flatMap(({ id }) =>
        ifChanged(is, `system.stats.${id}`, `field.${id}`, was.stats[id], is.stats[id]),
      ),
      ...seat("system.occupants", is.occupants),
      ...seat("system.driver", is.driver ?? gone),
      ...after.rules.supplies.flatMap(({ id }) =>
        ifChanged(is, `system.supplies.${id}`, "vehicle.supplies", had[id], has[id]),
      ),
    ];
  });
}

/** A deck plan that changes without its ship is its own place, or the ship's arrival would take that back. */
const hasLeftItsShip = (table: Table, was: Place, is: Place) =>
  is.inside !== null &&
  !table.exists(is.inside) &&
  (["conditions", "schedule", "hidden", "notes"] as const).some((part) => !same(is[part], was[part]));

function placeChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  return [...after.places.values()].flatMap((is) => {
    const was = before.places.get(is.uuid) ?? is;
    if (is.kind === "party" || (is === was && !is.inside && !isOutdated(after, is))) return [];
    const path = flagPath("place");
    const saved = toSave(after, hasLeftItsShip(table, was, is) ? { ...is, inside: null } : is);
    const flag = () => field(is, path, "field.conditions", table.valueAt(is.uuid, path), encodeFlag(saved));
    return [
      ...ifChanged(is, "disabled", "field.conditions", !was.enabled, !is.enabled),
      ...(same(saved, was.saved) ? [] : [flag()]),
    ];
  });
}

function moveChanges(table: Table, { moves }: Draft): Change[] {
  return [...moves].flatMap(([uuid, { how, from, to }]): Change | [] => {
    const before = from ?? positionOf(table, uuid);
    const after = { ...before, ...to };
    return same(before, after) ? [] : { kind: "move", uuid, name: "", how, before, after };
  });
}

const packChanges = ({ snapshot, events }: Draft): Change[] =>
  packsUsed(snapshot, events).map(({ pack: { owner, id, name, path, value }, left }) =>
    field({ uuid: itemUuid(owner, id), name }, path, "field.quantity", value, left),
  );

function userChanges(before: Snapshot, after: Snapshot): Change[] {
  return after.users.flatMap(({ id, name, stats }, index) =>
    Object.entries(stats).flatMap(([stat, { path, value }]) =>
      ifChanged({ uuid: userUuid(id), name }, path, `field.${stat}`, before.users[index]?.stats[stat]?.value, value),
    ),
  );
}

/** Every write that would turn the snapshot that a draft began with into the one that it has now. */
export function diff(table: Table, draft: Draft): Change[] {
  const { before, snapshot: after } = draft;
  return [
    ...after.world.people.flatMap((is, index) =>
      personChanges(table, before, after, before.world.people[index] ?? is, is),
    ),
    ...libraryChanges(before.library.saved, after.library.saved),
    ...whereChanges(after),
    ...vehicleChanges(table, before, after),
    ...vesselChanges(table, before, after),
    ...placeChanges(table, before, after),
    ...userChanges(before, after),
    ...packChanges(draft),
    ...draft.writes.flatMap(({ uuid, path, label, value }) =>
      ifChanged({ uuid, name: after.actors.get(uuid)?.name ?? "" }, path, label, table.valueAt(uuid, path), value),
    ),
    ...moveChanges(table, draft),
    ...(draft.clockStep === 0
      ? []
      : [{ kind: "time" as const, before: after.worldTime - draft.clockStep, after: after.worldTime }]),
  ];
}

const savedIn = (snapshot: Snapshot, uuid: string) =>
  v.parse(vesselSchema, { ...snapshot.vessels.get(uuid), supplies: amountsIn(snapshot, uuid) });

export function vesselChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  const path = flagPath("vessel");
  return [...after.vessels.values()].flatMap(({ uuid, name }): Change | [] => {
    const saved = savedIn(after, uuid);
    if (same(savedIn(before, uuid), saved)) return [];
    const stored = table.valueAt(uuid, path) ?? null;
    return { kind: "field", uuid, name, path, label: null, before: stored, after: encodeFlag(saved) };
  });
}

/** The writes to a person's items: what they have put on or taken off, and what the rules remember of each. */
export function gearChanges(table: Table, after: Snapshot, was: Person, is: Person): Change[] {
  const { rules, world } = after;
  return is.gear.flatMap((item): Change[] => {
    const old = was.gear.find(({ id }) => id === item.id) ?? item;
    const uuid = itemUuid(bodyOf(actorAt(after, is.uuid)).uuid, item.id);
    const write = (path: string, label: "field.equipped" | null, value: unknown): Change => {
      const before = table.valueAt(uuid, path) ?? null;
      return { kind: "field", uuid, name: item.name, path, label, before, after: value };
    };
    const { equipPath } = actorAt(after, is.uuid).items.find(({ id }) => id === item.id) ?? {};
    const notes = rules.gearNotes?.(is, item, world.at) ?? item.notes;
    return [
      ...(equipPath && item.inUse !== old.inUse ? [write(equipPath, "field.equipped", item.inUse)] : []),
      ...(same(notes, old.notes) ? [] : [write(notesPath(rules.id), null, JSON.stringify(notes))]),
    ];
  });
}
