import {
  isBlank,
  named,
  readField,
  readFields,
  readNoteText,
  wholeNumber,
  type Field,
  type Values,
} from "../fields.js";
import type { TraitId } from "../names.js";
import { DICE_UNITS } from "../quantity.js";
import { Refusal } from "../refusal.js";
import type { RuleSet } from "../rules.js";
import { SHELTERS, shelterTrait } from "../vehicle.js";
import { damageText, MOST_DICE, readDamage } from "./harm.js";
import type { Definition, HazardKit } from "./kit.js";
import { about, EVERY, isRecord, readId, readList, readName, readRecord, required } from "./reading.js";

/** Those of `icons/` that suit a hazard. */
// prettier-ignore
export const ICONS = [
  "hazard", "heat", "toxic", "dust", "spores", "lightning", "mind",
  "burning", "cold", "irradiated", "choking", "nauseous", "drowning", "thinAir", "dehydrated", "starving",
] as const;

const text = (id: Field["id"]): Field => ({ id, kind: "text" });
const flag = (id: Field["id"]): Field => ({ id, kind: "flag", initial: false });

const PLAIN_FIELDS: readonly Field[] = [
  text("id"),
  text("name"),
  { ...text("icon"), initial: ICONS[0] },
  flag("onEntering"),
  { ...wholeNumber("pool", 1, MOST_DICE), units: DICE_UNITS, optional: true },
  flag("grows"),
  flag("stopsHealing"),
  flag("hidden"),
  { ...text("status"), optional: true },
  { ...EVERY, id: "lasts", optional: true },
];
const OTHER_FIELDS = ["every", "damage", "protectedBy", "items", "notes", "text"];

export function kitOf({ hazardKit }: Pick<RuleSet, "hazardKit">): HazardKit {
  if (!hazardKit) throw new Refusal("noOwnHazards");
  return hazardKit;
}

export const protectionsOf = (kit: HazardKit): TraitId[] => [...kit.protections, ...SHELTERS.map(shelterTrait)];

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
  required("every", every);
  if (typeof every === "string" && /^(1 ?|each |every )?(turn|round|unit)$/i.test(every.trim())) return "turn";
  return Math.ceil(Number(readField(EVERY, every, { turnSeconds })));
}

/** `mayLack` is for a hazard that does something else. */
function readHarm(
  pool: unknown,
  damage: unknown,
  { mayLack }: { mayLack: boolean },
): Pick<Definition, "pool" | "damage"> {
  const given = [pool, damage].filter((each) => !isBlank(each)).length;
  if (given === 0 && mayLack) return {};
  if (given !== 1) throw new Refusal(given ? "poolOrDamage" : "doesNothing");
  if (isBlank(damage)) return { pool: Number(pool) };
  return { damage: damageText(readDamage(typeof damage === "string" ? damage : JSON.stringify(damage))) };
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
  const fields = [...PLAIN_FIELDS, ...kit.fields];
  const known = [...fields.map(({ id }) => id), ...OTHER_FIELDS];
  const spelt = kit.spell && isRecord(input) ? kit.spell(input) : input;
  const { every, damage, protectedBy, items, notes, text, ...plain } = readRecord(spelt, known);
  const values = readFields(fields, plain, context);
  const bearing = kit.fields.filter((field) => field.matters?.(values) !== false);
  const effect = {
    ...(values.status !== undefined && { status: String(values.status) }),
    ...(values.lasts !== undefined && { lasts: Math.ceil(Number(values.lasts)) }),
    ...(!isBlank(text) && { text: readNoteText(text, "text") }),
  };
  const mayLack = Object.keys(effect).length > 0 || bearing.some(({ id, harms }) => harms && id in values);
  const harm = readHarm(values.pool, damage, { mayLack });
  return {
    id: readId(String(values.id).normalize("NFC")),
    name: readName(values.name),
    icon: readIcon(String(values.icon)),
    every: readEvery(every, context),
    ...harm,
    onEntering: values.onEntering === true,
    grows: values.grows === true && Object.keys(harm).length > 0,
    ...effect,
    stopsHealing: values.stopsHealing === true,
    protectedBy: readProtections(kit, protectedBy),
    items: readList("items", items),
    ...settingsOf({ fields: bearing }, values),
    ...(values.hidden === true && { hidden: true }),
    ...(!isBlank(notes) && { notes: readNoteText(notes) }),
  };
}
