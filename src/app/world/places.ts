import { isBlank, type Values } from "../../core/fields.js";
import { orRefusal, Refusal, type Word } from "../../core/refusal.js";
import { inForce, type RuleSet } from "../../core/rules.js";
import { NO_SCHEDULE, type Schedule } from "../../core/schedule.js";
import { wordFor } from "../../core/texts.js";
import type { Listing, RegionRecord, SceneRecord, SheetRecord } from "../ports.js";
import { conditionsOf } from "../storage/format-1.js";
import { check } from "../storage/format.js";
import { BLANK_PLACE, decodePlace, type SavedPlace } from "../storage/place.js";
import { values } from "../storage/schemas.js";
import { checkConditions } from "./person.js";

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

  /** What is laid over those conditions by day, by night and at set times. */
  readonly schedule: Schedule;
  /** A region that keeps out all that it does not state. */
  readonly safe: boolean;
  /** The conditions that are hidden from players here. */
  readonly hidden: readonly string[];
  readonly notes: string;
  /** As it was stored, under every game. */
  readonly saved: SavedPlace;
  readonly topMetres: number | null;
  readonly bottomMetres: number | null;
  /** Why it could not be read. It then has no conditions, and nothing is written to it. */
  readonly error: Refusal | null;
}

/** A scene also runs while the deck plan of a ship on it does, which `isRunning` knows of. */
export const runsByItself = (place: Place | undefined): boolean =>
  place !== undefined && (place.isActiveScene || place.keepRunning);

export const NO_CONTENTS = { conditions: {}, schedule: NO_SCHEDULE, safe: false, hidden: [], notes: "" };

const BARE = {
  ...NO_CONTENTS,
  name: "",
  scene: null,
  isActiveScene: false,
  keepRunning: false,
  inside: null,
  enabled: true,
  saved: BLANK_PLACE,
  topMetres: null,
  bottomMetres: null,
  error: null,
};

function checkSchedule(rules: RuleSet, schedule: Schedule, name: string): Schedule {
  const checked = (conditions: Values) => checkConditions(rules, conditions, name);
  return {
    ...schedule,
    day: checked(schedule.day),
    night: checked(schedule.night),
    events: schedule.events.map((event) => ({ ...event, conditions: checked(event.conditions) })),
  };
}

function filled(rules: RuleSet, bare: Place, read: () => SavedPlace): Place {
  const place = orRefusal(() => {
    const saved = read();
    const { conditions = {}, schedule = NO_SCHEDULE, safe = false, hidden = [] } = saved.games[rules.id] ?? {};
    const { keepRunning = false, inside = null } = (saved.of ?? bare.uuid) === bare.uuid ? saved : BLANK_PLACE;
    return {
      ...bare,
      saved,
      conditions: checkConditions(rules, conditions, bare.name),
      schedule: checkSchedule(rules, schedule, bare.name),
      safe: safe && bare.kind === "region",
      hidden,
      notes: saved.notes ?? "",
      keepRunning,
      inside,
    };
  });
  return place instanceof Refusal ? { ...bare, error: place } : place;
}

export const partyPlace = (rules: RuleSet, { games, notes }: SavedPlace): Place =>
  filled(rules, { ...BARE, uuid: PARTY, kind: "party" }, () => ({ games, notes }));

/** In format 1 a region's harmless values meant nothing, so they are dropped. */
function fromFields(rules: RuleSet, { fields, name }: RegionRecord): Values {
  const given = Object.entries(conditionsOf(rules.id, fields)).filter(
    ([, value]) => !isBlank(value) && value !== false,
  );
  const read = checkConditions(rules, check(values, Object.fromEntries(given), name), name);
  return Object.fromEntries(inForce(rules, read).map(({ id }) => [id, read[id] ?? 0]));
}

function regionPlace(rules: RuleSet, record: RegionRecord): Place {
  const { uuid, name, scene, enabled, topMetres, bottomMetres } = record;
  return filled(rules, { ...BARE, kind: "region", uuid, name, scene, enabled, topMetres, bottomMetres }, () => {
    const saved = decodePlace(record.saved, name);
    const ours = saved.games[rules.id] ?? { conditions: fromFields(rules, record) };
    return { ...saved, games: { ...saved.games, [rules.id]: ours } };
  });
}

const scenePlace = (rules: RuleSet, { uuid, name, active, saved }: SceneRecord): Place =>
  filled(rules, { ...BARE, kind: "scene", uuid, name, scene: uuid, isActiveScene: active }, () =>
    decodePlace(saved, name),
  );

const vesselPlace = (
  rules: RuleSet,
  { uuid, name = "", flags }: Pick<Listing, "uuid" | "flags"> & { name?: string },
): Place => filled(rules, { ...BARE, kind: "vessel", uuid, name }, () => decodePlace(flags.place, name));

const known = new WeakMap<object, { rules: RuleSet; place: Place }>();

/** A record stays the same object until its document changes, so each is read once. */
export function readPlace(rules: RuleSet, record: SceneRecord | RegionRecord | SheetRecord | Listing): Place {
  const read = known.get(record);
  if (read?.rules === rules) return read.place;
  const place =
    "fields" in record
      ? regionPlace(rules, record)
      : "flags" in record
        ? vesselPlace(rules, record)
        : scenePlace(rules, record);
  known.set(record, { rules, place });
  return place;
}

export const placeWord = ({ kind, name }: Place): Word => (kind === "party" ? wordFor("console.partyPlace") : name);
