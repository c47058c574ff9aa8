import { Refusal, type Words } from "./refusal.js";
import { DAY, HOUR, MINUTE, WEEK } from "./time.js";

/** Lower-case unit names, each with its size in the field's own unit. */
export type Units = Readonly<Record<string, number>>;

export const unitNames = (size: number, names: string): Units =>
  Object.fromEntries(names.split(" ").map((name) => [name, size]));

/** In the six languages of the Coriolis system. */
export const TIME_UNITS: Units = {
  ...unitNames(1, "s sec secs second seconds sek sekunde sekunden sekund sekunder seconde secondes segundo segundos"),
  ...unitNames(MINUTE, "m min mins minute minutes minuten minut minuter minuto minutos"),
  ...unitNames(HOUR, "h hr hrs hour hours std stunde stunden tim timme timmar heure heures hora horas"),
  ...unitNames(DAY, "d day days tag tage tagen dag dagar dygn j jour jours dia dias día días"),
  ...unitNames(WEEK, "w wk week weeks woche wochen vecka veckor semaine semaines semana semanas"),
  ...unitNames(30 * DAY, "mo month months monat monate månad månader mois mes mês meses"),
  ...unitNames(360 * DAY, "y yr year years jahr jahre år an ans año años ano anos"),
};

const DECIMAL = String.raw`(?:\d+(?:[.,]\d*)?|[.,]\d+)`;
const QUANTITY = new RegExp(String.raw`^([+-]?) ?(${DECIMAL}) ?(\p{L}*)\.?$`, "u");
const SPAN_PART = new RegExp(String.raw`(${DECIMAL}) ?(\p{L}+)[.,]? ?`, "guy");

const tidy = (text: string) =>
  text
    .replace(/[０-ｚ，．＋－]/g, (wide) => wide.normalize("NFKC"))
    .normalize()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

function readDecimal(digits: string, about: Words): number {
  // "1,500" is 1500 to some people and 1.5 to others, and so is "1.500".
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) throw new Refusal("ambiguousNumber", about);
  return Number(digits.replace(",", "."));
}

/** A fourth decimal keeps "1.125" from reading back as a thousands separator. */
export const unambiguous = (digits: string): string => digits.replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0");

function sizeOf(unit: string, units: Units, about: Words): number {
  const size = Object.hasOwn(units, unit) ? units[unit] : undefined;
  if (size === undefined) throw new Refusal("unknownUnit", { ...about, unit });
  return size;
}

/** Reads "0,5", " 1.5 G" or "65 kg". `about` names the field and the value in a refusal. */
export function readQuantity(text: string, units: Units, about: Words): number {
  const [, sign, digits, unit] = QUANTITY.exec(tidy(text)) ?? [];
  if (digits === undefined) throw new Refusal("notANumber", about);
  return (sign === "-" ? -1 : 1) * readDecimal(digits, about) * (unit ? sizeOf(unit, units, about) : 1);
}

/** Reads "3d 4h", "90 min" or "1,5 h" as whole seconds. A bare number could be any unit, and is refused. */
export function readSpan(text: string, about: Words, units: Units = TIME_UNITS): number {
  const clean = tidy(text).replace(/^\+ ?/, "");
  if (clean.startsWith("-")) throw new Refusal("negative", about);
  if (new RegExp(`^${DECIMAL}$`).test(clean)) throw new Refusal("spanNeedsUnit", about);
  const parts = [...clean.matchAll(SPAN_PART)];
  if (!clean || parts.map(([whole]) => whole).join("") !== clean) throw new Refusal("notASpan", about);
  const seconds = parts.map(([, digits = "", unit = ""]) => readDecimal(digits, about) * sizeOf(unit, units, about));
  return Math.round(seconds.reduce((total, part) => total + part));
}

export const METRES: Units = {
  ...unitNames(1, "m meter meters metre metres mètre mètres metro metros"),
  ...unitNames(0.3048, "ft foot feet"),
  ...unitNames(0.9144, "yd yard yards"),
  ...unitNames(1_000, "km"),
  ...unitNames(1_609.344, "mi mile miles"),
  ...unitNames(2, "hex hexes"),
};
