import { Refusal, type Words } from "../refusal.js";

/** Lower-case unit names, each with its size in the field's own unit. */
export type Units = Readonly<Record<string, number>>;

export const unitNames = (size: number, names: string): Units =>
  Object.fromEntries(names.split(" ").map((name) => [name, size]));

const DECIMAL = String.raw`(?:\d+(?:[.,]\d*)?|[.,]\d+)`;
const FRACTIONS: Units = { "½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4 };
const FRACTION = String.raw`(?:(\d+) ?)?([${Object.keys(FRACTIONS).join("")}])|(?:(\d+) )?(\d+)/([1-9]\d*)`;

/** The pattern of a number without a sign: "2", "1,5", "1 ½" or "3/4". */
export const AMOUNT = `(?:${FRACTION}|${DECIMAL})`;
const QUANTITY = new RegExp(String.raw`^(?<sign>[+-]?) ?(?<digits>${AMOUNT}) ?(?<unit>\p{L}*|[°%]|[dwt]6)\.?$`, "u");

/** Lower case, with plain digits, signs and spaces. */
export const tidy = (text: string): string =>
  text
    .replace(/[０-ｚ，．＋－]/g, (wide) => wide.normalize("NFKC"))
    .normalize()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** Reads text that fits `AMOUNT`. */
export function readAmount(digits: string, about: Words): number {
  const [, beforeGlyph = 0, glyph, beforeSlash = 0, above, below] = new RegExp(FRACTION, "u").exec(digits) ?? [];
  if (glyph) return Number(beforeGlyph) + (FRACTIONS[glyph] ?? 0);
  if (below) return Number(beforeSlash) + Number(above) / Number(below);
  // "1,500" is 1500 to some people and 1.5 to others, and so is "1.500".
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) throw new Refusal("ambiguousNumber", about);
  return Number(digits.replace(",", "."));
}

/** A fourth decimal keeps "1.125" from reading back as a thousands separator. */
export const unambiguous = (digits: string): string => digits.replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0");

export function sizeOf(unit: string, units: Units, about: Words): number {
  const size = Object.hasOwn(units, unit) ? units[unit] : undefined;
  if (size === undefined) throw new Refusal("unknownUnit", { ...about, unit });
  return size;
}

/** Reads "0,5", " 1.5 G" or "65 kg". `about` names the field and the value in a refusal. */
export function readQuantity(text: string, units: Units, about: Words): number {
  const { sign, digits, unit } = QUANTITY.exec(tidy(text))?.groups ?? {};
  if (digits === undefined) throw new Refusal("notANumber", about);
  return (sign === "-" ? -1 : 1) * readAmount(digits, about) * (unit ? sizeOf(unit, units, about) : 1);
}

export const DAY_UNITS: Units = {
  ...unitNames(1, "d day days tag tage tagen dag dagar dygn j jour jours dia dias día días"),
  ...unitNames(7, "w wk week weeks woche wochen vecka veckor semaine semaines semana semanas"),
};

/** A stock counts rations, each a day's need of one person. */
export const RATION_UNITS = unitNames(1, "ration rations rationen ranson ransoner ración raciones ração rações");

export const POINT_UNITS = unitNames(
  1,
  "hp hps point points pts tp punkt punkte poäng kp pv pg punto puntos ponto pontos",
);

export const DICE_UNITS = unitNames(1, "d6 w6 t6 die dice würfel tärning tärningar dé dés dado dados");

export const METRES: Units = {
  ...unitNames(1, "m meter meters metre metres mètre mètres metro metros"),
  ...unitNames(0.3048, "ft foot feet"),
  ...unitNames(0.9144, "yd yard yards"),
  ...unitNames(1_000, "km"),
  ...unitNames(1_609.344, "mi mile miles"),
  ...unitNames(2, "hex hexes"),
};
