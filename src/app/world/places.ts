import { isBlank, type Values } from "../../core/fields.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { inForce, type RuleSet } from "../../core/rules.js";
import type { RegionRecord, SceneRecord, SheetRecord } from "../ports.js";
import { check } from "../storage/format.js";
import { conditionsOf } from "../storage/format-1.js";
import { BLANK_PLACE, decodePlace, type SavedPlace } from "../storage/place.js";
import { values } from "../storage/schemas.js";
import { checkConditions } from "./person.js";
import { NO_SCHEDULE, type Schedule } from "../../core/schedule.js";

/** Stands in for a UUID: the party's place, which needs no map, and the party's stock. */
export const PARTY = "party";

export interface Place {
  readonly uuid: string;
  readonly kind: "party" | "scene" | "region" | "vessel";
  readonly name: string;
  /** The scene that it is, or lies in. */
  readonly scene: string | null;
  readonly isActiveScene: boolean;
  readonly keepRunning: boolean;
  /** The vessel that this scene is a deck plan of. */
  readonly inside: string | null;
  readonly enabled: boolean;
  /** Under the game that the world runs. A region's harmless values count: they replace its scene's. */
  readonly conditions: Values;
  /** Under every game, as they were stored. */
  readonly stored: SavedPlace["conditions"];
  /** What is laid over those conditions by day, by night and at set times. */
  readonly schedule: Schedule;
  readonly storedSchedules: SavedPlace["schedules"];
  readonly topMetres: number | null;
  /** Why it could not be read. It then has no conditions, and nothing is written to it. */
  readonly error: Refusal | null;
}

/** A scene also runs while the deck plan of a ship on it does, which `isRunning` knows of. */
export const runsByItself = (place: Place | undefined): boolean =>
  place !== undefined && (place.isActiveScene || place.keepRunning);

const BARE = {
  name: "",
  scene: null,
  isActiveScene: false,
  keepRunning: false,
  inside: null,
  enabled: true,
  conditions: {},
  stored: {},
  schedule: NO_SCHEDULE,
  storedSchedules: undefined,
  topMetres: null,
  error: null,
};

function checkSchedule(rules: RuleSet, { day, night, events }: Schedule, name: string): Schedule {
  const checked = (conditions: Values) => checkConditions(rules, conditions, name);
  return {
    day: checked(day),
    night: checked(night),
    events: events.map((event) => ({ ...event, conditions: checked(event.conditions) })),
  };
}

function filled(rules: RuleSet, bare: Place, read: () => SavedPlace): Place {
  const place = orRefusal(() => {
    const { conditions: stored, schedules: storedSchedules, keepRunning, inside } = read();
    return {
      ...bare,
      stored,
      storedSchedules,
      schedule: checkSchedule(rules, storedSchedules?.[rules.id] ?? NO_SCHEDULE, bare.name),
      keepRunning,
      inside,
      conditions: checkConditions(rules, stored[rules.id] ?? {}, bare.name),
    };
  });
  return place instanceof Refusal ? { ...bare, error: place } : place;
}

export const partyPlace = (
  rules: RuleSet,
  { conditions, schedules }: Pick<SavedPlace, "conditions" | "schedules">,
): Place => filled(rules, { ...BARE, uuid: PARTY, kind: "party" }, () => ({ ...BLANK_PLACE, conditions, schedules }));

/** In format 1 a region's harmless values meant nothing, so they are dropped. */
function fromFields(rules: RuleSet, { fields, name }: RegionRecord): Values {
  const given = Object.entries(conditionsOf(rules.id, fields)).filter(
    ([, value]) => !isBlank(value) && value !== false,
  );
  const read = checkConditions(rules, check(values, Object.fromEntries(given), name), name);
  return Object.fromEntries(inForce(rules, read).map(({ id }) => [id, read[id] ?? 0]));
}

function regionPlace(rules: RuleSet, record: RegionRecord): Place {
  const { uuid, name, scene, enabled, topMetres } = record;
  return filled(rules, { ...BARE, kind: "region", uuid, name, scene, enabled, topMetres }, () => {
    const saved = decodePlace(record.saved, name);
    const conditions = saved.conditions[rules.id] ?? fromFields(rules, record);
    return { ...saved, conditions: { ...saved.conditions, [rules.id]: conditions } };
  });
}

const scenePlace = (rules: RuleSet, { uuid, name, active, saved }: SceneRecord): Place =>
  filled(rules, { ...BARE, kind: "scene", uuid, name, scene: uuid, isActiveScene: active }, () =>
    decodePlace(saved, name),
  );

const vesselPlace = (rules: RuleSet, { uuid, name, flags }: SheetRecord): Place =>
  filled(rules, { ...BARE, kind: "vessel", uuid, name }, () => decodePlace(flags.place, name));

const known = new WeakMap<object, { rules: RuleSet; place: Place }>();

/** A record stays the same object until its document changes, so each is read once. */
export function readPlace(rules: RuleSet, record: SceneRecord | RegionRecord | SheetRecord): Place {
  const read = known.get(record);
  if (read?.rules === rules) return read.place;
  const place =
    "fields" in record
      ? regionPlace(rules, record)
      : "kind" in record
        ? vesselPlace(rules, record)
        : scenePlace(rules, record);
  known.set(record, { rules, place });
  return place;
}
