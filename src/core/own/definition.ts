import * as v from "valibot";
import {
  isBlank,
  labelOf,
  named,
  readField,
  readFields,
  readNoteText,
  wholeNumber,
  type Field,
  type Values,
} from "../fields.js";
import { LIMITS } from "../limits.js";
import type { TraitId } from "../names.js";
import { DICE_UNITS } from "../quantity.js";
import { Refusal } from "../refusal.js";
import type { RuleSet } from "../rules.js";
import { DAY } from "../time.js";
import { SHELTERS, shelterTrait } from "../vehicle.js";
import { damageText, MOST_DICE, readDamage } from "./harm.js";
import type { Definition, HazardKit } from "./kit.js";

export const OWN_LIMITS = {
  hazards: 50,
  presets: 100,
  nameLength: 60,
  idLength: 40,
  items: 20,
  fileKB: 5_000,
} as const;

/** Those of `icons/` that suit a hazard. */
// prettier-ignore
export const ICONS = [
  "hazard", "heat", "toxic", "dust", "spores", "lightning", "mind",
  "burning", "cold", "irradiated", "choking", "nauseous", "drowning", "thinAir",
] as const;

const text = (id: Field["id"]): Field => ({ id, kind: "text" });
const flag = (id: Field["id"]): Field => ({ id, kind: "flag", initial: false });

const EVERY: Field = { id: "every", kind: "span", min: 1, max: 365 * DAY };
const PLAIN_FIELDS: readonly Field[] = [
  text("id"),
  text("name"),
  { ...text("icon"), initial: ICONS[0] },
  flag("onEntering"),
  { ...wholeNumber("pool", 1, MOST_DICE), units: DICE_UNITS, optional: true },
  flag("grows"),
  flag("stopsHealing"),
  flag("hidden"),
];
const OTHER_FIELDS = ["every", "damage", "protectedBy", "items", "notes"];

const about = (id: Field["id"], value: unknown = "") => ({
  field: labelOf({ id }),
  id,
  value: String(value).slice(0, 60),
});

export function kitOf({ hazardKit }: Pick<RuleSet, "hazardKit">): HazardKit {
  if (!hazardKit) throw new Refusal("noOwnHazards");
  return hazardKit;
}

export const protectionsOf = (kit: HazardKit): TraitId[] => [...kit.protections, ...SHELTERS.map(shelterTrait)];

/** One line, with letters composed alike however they were typed. */
export function readName(input: unknown, id: Field["id"] = "name"): string {
  if (isBlank(input)) throw new Refusal("required", about(id));
  const name = String(readField(text(id), input))
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ");
  if (name.length > OWN_LIMITS.nameLength) throw new Refusal("tooLong", { ...about(id), limit: OWN_LIMITS.nameLength });
  return name;
}

/** An id is a key of plain objects and a part of paths, so it has no dot, and is nothing that every object has. */
function readId(id: string): string {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(id) || id.length > OWN_LIMITS.idLength || id in {} || id === "prototype")
    throw new Refusal("notAnId", { ...about("id", id), limit: OWN_LIMITS.idLength });
  return id;
}

/** A path on the server, or the https address that the file picker gives for a bucket. */
const IMAGE = /^(https:\/\/|\/?(?!\/))[^:<>"\\?#\p{Cc}]+\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)$/iu;

export function readIcon(icon: string): string {
  const ours = named(ICONS, icon);
  if (!ours && (!IMAGE.test(icon) || icon.split("/").includes("..")))
    throw new Refusal("notAnImage", about("icon", icon));
  return ours ?? icon;
}

type Turns = Partial<Pick<RuleSet, "turnSeconds">>;

function readEvery(every: unknown, { turnSeconds }: Turns): Definition["every"] {
  if (isBlank(every)) throw new Refusal("required", about("every"));
  if (typeof every === "string" && /^(1 ?|each |every )?(turn|round|unit)$/i.test(every.trim())) return "turn";
  return Math.ceil(Number(readField(EVERY, every, { turnSeconds })));
}

function readHarm(pool: unknown, damage: unknown): Pick<Definition, "pool" | "damage"> {
  if (isBlank(pool) === isBlank(damage)) throw new Refusal("poolOrDamage");
  if (isBlank(damage)) return { pool: Number(pool) };
  return { damage: damageText(readDamage(typeof damage === "string" ? damage : JSON.stringify(damage))) };
}

/** A list, or text with commas between. Only the first can hold a name that has a comma. */
function readList(id: Field["id"], input: unknown): string[] {
  const list: unknown[] = typeof input === "string" ? input.split(/[,;\n、，]/) : [input].flat();
  const names = [...new Set(list.filter((each) => !isBlank(each)).map((each) => readName(each, id)))];
  if (names.length > OWN_LIMITS.items) throw new Refusal("tooManyListed", { ...about(id), limit: OWN_LIMITS.items });
  return names;
}

function readProtections(kit: HazardKit, input: unknown): string[] {
  const options = protectionsOf(kit);
  const chosen = readList("protectedBy", input).map((id) =>
    readField({ id: "protectedBy", kind: "choice", options }, id),
  );
  return options.filter((id) => chosen.includes(id));
}

/** The settings that its game adds. */
export const settingsOf = (kit: Pick<HazardKit, "fields">, given: Readonly<Record<string, unknown>>): Values =>
  Object.fromEntries(kit.fields.flatMap(({ id }) => (given[id] === undefined ? [] : [[id, given[id]]]))) as Values;

/** Reads a hazard from the form, a macro, a file or the world. What comes out reads the same again. */
export function readDefinition(
  rules: Pick<RuleSet, "hazardKit"> & Turns,
  input: unknown,
  context: Turns = rules,
): Definition {
  const kit = kitOf(rules);
  if (!v.is(v.record(v.string(), v.unknown()), input) || Array.isArray(input))
    throw new Refusal("badRequest", { id: "definition" });
  const fields = [...PLAIN_FIELDS, ...kit.fields];
  const known = [...fields.map(({ id }) => id), ...OTHER_FIELDS];
  const entries = Object.entries(input).map(([key, value]) => {
    const id = named(known, key);
    if (!id) throw new Refusal("unknownField", { id: key.slice(0, LIMITS.textLength), known: known.join(", ") });
    return [id, value] as const;
  });
  const { every, damage, protectedBy, items, notes, ...plain } = Object.fromEntries(entries);
  const values = readFields(fields, plain, context);
  const bearing = kit.fields.filter((field) => field.matters?.(values) !== false);
  return {
    id: readId(String(values.id).normalize("NFC")),
    name: readName(values.name),
    icon: readIcon(String(values.icon)),
    every: readEvery(every, context),
    ...readHarm(values.pool, damage),
    onEntering: values.onEntering === true,
    grows: values.grows === true,
    stopsHealing: values.stopsHealing === true,
    protectedBy: readProtections(kit, protectedBy),
    items: readList("items", items),
    ...settingsOf({ fields: bearing }, values),
    ...(values.hidden === true && { hidden: true }),
    ...(!isBlank(notes) && { notes: readNoteText(notes) }),
  };
}
