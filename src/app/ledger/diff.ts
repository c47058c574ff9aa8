import { MENDING } from "../../core/coriolis/injuries.js";
import { byId } from "../../core/names.js";
import type { Injury, Person } from "../../core/person.js";
import { unambiguous } from "../../core/quantity.js";
import { shownBadges } from "../../core/rules.js";
import { secondsLeft, timerOf } from "../../core/timers.js";
import { isWrecked, SHELTERS, WRECKED } from "../../core/vehicle.js";
import { itemUuid, userUuid, type Change } from "./changes.js";
import { encodeFlag } from "../storage/format.js";
import { flagPath } from "../module-id.js";
import { same } from "../same.js";
import type { ActorRecord, Table } from "../ports.js";
import { setupOf, type Snapshot } from "../read/snapshot.js";
import { VEHICLE_PATHS } from "../read/vehicle.js";
import { encodePerson, NOTHING_STORED, storedPart } from "../storage/person.js";

interface Named {
  readonly uuid: string;
  readonly name: string;
}

const field = ({ uuid, name }: Named, path: string, label: string | null, before: unknown, after: unknown): Change => ({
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

function injuryChanges(table: Table, was: Person, is: Person, at: number): Change[] {
  const { uuid, name } = is;
  const edits = (old: Injury, injury: Injury): Change[] => {
    const item = { uuid: itemUuid(uuid, injury.id), name: old.name };
    const mending = timerOf(is, MENDING, injury.id);
    const retimed = mending && (!timerOf(was, MENDING, injury.id) || !same(old.attempts, injury.attempts));
    const healTime = retimed ? table.spanText(secondsLeft(mending, at)) : old.healTime;
    return [
      ...ifChanged(item, "system.fatal", "field.fatal", old.fatal, injury.fatal),
      ...ifChanged(item, "system.healTime", "field.healTime", old.healTime, healTime),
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

function badgeChanges({ uuid, name, badges }: ActorRecord, shown: readonly string[]): Change[] {
  return [...new Set([...badges, ...shown])]
    .filter((id) => badges.includes(id) !== shown.includes(id))
    .map((id) => ({ kind: "badge", uuid, name, id, before: badges.includes(id), after: shown.includes(id) }));
}

function personChanges(table: Table, before: Snapshot, after: Snapshot, was: Person, is: Person): Change[] {
  const actor = after.actors.get(is.uuid);
  if (!actor || is === was) return [];
  const changed = Object.entries(is.stats).filter(([id, value]) => value !== byId(was.stats, id));
  const setup = setupOf(after, is.uuid);
  const typed = { ...setup.typed, ...Object.fromEntries(changed.filter(([id]) => !actor.stats[id])) };
  const part = storedPart(is, { ...setup, typed }, table.keepsInjuries);
  const old = before.origins.has(is.uuid)
    ? storedPart(was, setupOf(before, is.uuid), table.keepsInjuries)
    : NOTHING_STORED;
  const flag = encodePerson(part, { at: after.world.at, world: table.worldId, actor: is.uuid });
  const stored = same(old, part)
    ? []
    : [field(actor, flagPath(after.rules.id), null, actor.flags[after.rules.id], flag)];
  // An unlinked token follows its base actor in whatever it has not written, so it takes its hit points with it.
  const pinned = actor.isSynthetic && stored.length > 0 && is.hp === was.hp;
  return [
    ...(pinned
      ? [field(actor, actor.hp.path, null, was.hp, is.hp)]
      : ifChanged(actor, actor.hp.path, "field.hp", was.hp, is.hp)),
    ...changed.flatMap(([id, value]) =>
      actor.stats[id] ? [field(actor, actor.stats[id].path, `field.${id}`, byId(was.stats, id), value)] : [],
    ),
    ...stored,
    ...(table.keepsInjuries ? injuryChanges(table, was, is, after.world.at) : []),
    ...badgeChanges(
      actor,
      shownBadges(after.rules, is)
        .filter((badge) => badge.evident || !after.secret)
        .map((badge) => badge.id),
    ),
  ];
}

function vehicleChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  return after.world.vehicles.flatMap((is, index) => {
    const was = before.world.vehicles[index] ?? is;
    const [had, has] = [before, after].map(({ world }) => world.stocks.find((stock) => stock.uuid === is.uuid));
    // Compared with what is stored, so that a seat which reading has freed is freed in the document too.
    const seat = (path: string, value: unknown) =>
      ifChanged(is, path, "field.seats", table.valueAt(is.uuid, path), value);
    const actor = after.actors.get(is.uuid);
    return [
      ...VEHICLE_PATHS.flatMap(([id, path]) => ifChanged(is, `system.${path}`, `field.${id}`, was[id], is[id])),
      ...SHELTERS.flatMap((id) =>
        ifChanged(is, `system.shelter.${id}`, "field.shelter", was.shelters.includes(id), is.shelters.includes(id)),
      ),
      ...(actor ? badgeChanges(actor, isWrecked(is) ? [WRECKED] : []) : []),
      ...seat("system.occupants", is.occupants),
      ...seat("system.driver", is.driver),
      ...ifChanged(is, "system.supplies.water", "field.water", had?.water, has?.water),
      ...ifChanged(is, "system.supplies.food", "field.food", had?.food, has?.food),
    ];
  });
}

function placeChanges(table: Table, before: Snapshot, after: Snapshot): Change[] {
  return [...after.places.values()].flatMap((is) => {
    const was = before.places.get(is.uuid) ?? is;
    if (is === was || is.kind === "party") return [];
    const write = (path: string, value: unknown) =>
      ifChanged(is, path, "field.conditions", table.valueAt(is.uuid, path), value);
    if (is.kind === "scene")
      return same(was.conditions, is.conditions)
        ? []
        : write(flagPath("place"), encodeFlag({ conditions: is.conditions }));
    const edited = after.rules.conditions.filter(({ id }) => was.conditions[id] !== is.conditions[id]);
    return [
      ...write("disabled", !is.enabled),
      ...edited.flatMap(({ id, kind }) => write(`system.conditions.${id}`, behaviourValue(kind, is.conditions[id]))),
    ];
  });
}

/** A behaviour keeps flags as booleans and all else as text, which its form lets the GM type with units. */
function behaviourValue(kind: string, value: unknown): boolean | string {
  if (kind === "flag") return value === true;
  if (typeof value !== "number") return typeof value === "string" ? value : "";
  const digits = unambiguous(String(value));
  return kind === "span" ? `${digits} s` : digits;
}

function darknessChanges(before: Snapshot, after: Snapshot): Change[] {
  return after.users.flatMap(({ id, name, darkness }, index) =>
    darkness
      ? ifChanged(
          { uuid: userUuid(id), name },
          darkness.path,
          "field.darkness",
          before.users[index]?.darkness?.value,
          darkness.value,
        )
      : [],
  );
}

/** Every write that would turn one present into the other. */
export function diff(table: Table, before: Snapshot, after: Snapshot): Change[] {
  return [
    ...after.world.people.flatMap((is, seat) =>
      personChanges(table, before, after, before.world.people[seat] ?? is, is),
    ),
    ...vehicleChanges(table, before, after),
    ...placeChanges(table, before, after),
    ...darknessChanges(before, after),
    ...(before.worldTime === after.worldTime
      ? []
      : [{ kind: "time" as const, before: before.worldTime, after: after.worldTime }]),
  ];
}
