import { holderOf } from "../../app/library/library.js";
import type { Library } from "../../app/storage/library.js";
import type { Data } from "../../app/storage/schemas.js";
import { named } from "../../core/fields.js";
import { ICONS, protectionsOf, settingsOf } from "../../core/own/definition.js";
import type { Definition, HazardKit, KitField } from "../../core/own/kit.js";
import { OWN_LIMITS } from "../../core/own/reading.js";
import { HOUR } from "../../core/time.js";
import { spanText } from "../../foundry/language.js";

/** What is in the form's controls, by their `data-field`. */
export type Typed = Record<string, string | boolean>;

const ITEM = "items.";

/** Each item has a field of its own, so that its name can hold a comma. The last is always free. */
export function itemFields(typed: Typed): { id: string; text: string }[] {
  const filled = Object.keys(typed).filter((id) => id.startsWith(ITEM));
  const ids =
    filled.length && !String(typed[filled.at(-1) ?? ""]).trim() ? filled : [...filled, `${ITEM}${filled.length}`];
  return ids.map((id) => ({ id, text: String(typed[id] ?? "") }));
}

const tickOf = (trait: string) => `protectedBy.${trait}`;

export function typedFrom(kit: HazardKit, given: Partial<Definition>): Typed {
  const { id = "", name = "", icon = ICONS[0], every = HOUR, pool, damage, protectedBy = [], items = [] } = given;
  const initial = Object.fromEntries(kit.fields.map((field) => [field.id, field.initial ?? ""]));
  const settings = Object.entries({ ...initial, ...settingsOf(kit, given) });
  const isOurs = named(ICONS, icon) !== undefined;
  const usual = given.name && given.every ? "noDamage" : kit.examples[0]?.pool === undefined ? "sum" : "pool";
  return {
    ...Object.fromEntries(settings.map(([key, value]) => [key, typeof value === "number" ? String(value) : value])),
    ...Object.fromEntries(protectedBy.map((trait) => [tickOf(trait), true])),
    id,
    name,
    ourIcon: isOurs ? icon : ICONS[0],
    iconPath: isOurs ? "" : icon,
    pace: every === "turn" ? "eachTurn" : "timed",
    every: spanText(every === "turn" ? HOUR : every),
    harm: pool !== undefined ? "pool" : damage === undefined ? usual : typeof damage === "number" ? "fixed" : "sum",
    pool: String(pool ?? 6),
    sum: typeof damage === "string" ? damage : "1d6",
    fixed: String(typeof damage === "number" ? damage : 1),
    onEntering: given.onEntering === true,
    grows: given.grows === true,
    stopsHealing: given.stopsHealing === true,
    hidden: given.hidden === true,
    notes: given.notes ?? "",
    status: given.status ?? "",
    lasts: given.lasts === undefined ? "" : spanText(given.lasts),
    text: given.text ?? "",
    ...Object.fromEntries(items.map((item, index) => [`${ITEM}${index}`, item])),
  };
}

/** "Toxic air" gives `toxicAir`, with a number after it if that is taken. */
export function freeId(name: string, isTaken: (id: string) => unknown): string {
  const words = name.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}]*/gu) ?? ["hazard"];
  const joined = words.map((word, index) => (index ? word.replace(/^./u, (first) => first.toUpperCase()) : word));
  const base = joined
    .join("")
    .slice(0, OWN_LIMITS.idLength - 3)
    .replace(/\p{Cs}$/u, "");
  let id = base;
  for (let number = 2; id in {} || id === "prototype" || isTaken(id); number++) id = `${base}${number}`;
  return id;
}

export const freeIdFor = ({ builtIn, hazards }: Library, name: string): string =>
  freeId(name, (id) => holderOf(builtIn, id) ?? named(hazards, id));

/** The game's settings that have a bearing, as the form is filled in. */
export const bearing = (kit: HazardKit, typed: Typed): KitField[] =>
  kit.fields.filter((field) => field.matters?.(typed) !== false && !(field.ofDamage && typed.harm === "noDamage"));

/** As `defineHazard` takes it. A setting that has no bearing is left out, whatever is in its hidden control. */
export function definitionFrom(kit: HazardKit, library: Library, typed: Typed): Data {
  const { name, onEntering, grows, stopsHealing, hidden, notes, status, lasts, text } = typed;
  const settings = bearing(kit, typed).map(({ id }) => [id, typed[id]]);
  return {
    ...(Object.fromEntries(settings) as Data),
    id: String(typed.id).trim() || freeIdFor(library, String(name)),
    name,
    icon: String(typed.iconPath).trim() || typed.ourIcon,
    every: typed.pace === "eachTurn" ? "turn" : typed.every,
    ...(typed.harm !== "noDamage" && {
      [typed.harm === "pool" ? "pool" : "damage"]: String(typed[String(typed.harm)]).trim() || "0",
    }),
    status,
    lasts,
    text,
    onEntering,
    grows,
    stopsHealing,
    protectedBy: protectionsOf(kit).filter((trait) => typed[tickOf(trait)] === true),
    items: itemFields(typed).map(({ text }) => text),
    hidden,
    notes,
  };
}

export const protectionTicks = (kit: HazardKit, typed: Typed) =>
  protectionsOf(kit).map((trait) => ({ trait, id: tickOf(trait), checked: typed[tickOf(trait)] === true }));
