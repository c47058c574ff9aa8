import * as v from "valibot";

/** English first. The rest are model-translated into the system's other five languages. */
const NAMES = {
  antiVehicle: [
    "Anti-vehicle",
    "Anti-Fahrzeug",
    "Fahrzeugbrechend",
    "Antivehículo",
    "Antivéhicule",
    "Antiveículo",
    "Antifordon",
    "Pansarvärn",
  ],
  armorPiercing: [
    "Armor-piercing",
    "Armour-piercing",
    "Panzerbrechend",
    "Perforante",
    "Perce-armure",
    "Perforant",
    "Perfurante",
    "Pansarbrytande",
  ],
  stun: ["Stun", "Betäubung", "Betäubend", "Aturdidor", "Aturdir", "Étourdissant", "Atordoante", "Bedövande"],
  fire: ["Fire", "Feuer", "Brand", "Fuego", "Feu", "Fogo", "Eld"],
  silent: ["Silent", "Lautlos", "Leise", "Silencioso", "Silenciosa", "Silencieux", "Ljudlös", "Tyst"],
};

const letters = (text: string) => text.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");

export const featuresSchema = v.object({
  antiVehicle: v.optional(v.boolean()),
  armorPiercing: v.optional(v.boolean()),
  stun: v.optional(v.boolean()),
  silent: v.optional(v.boolean()),
  /** Its dice a turn. */
  fire: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
});

export type Features = v.InferOutput<typeof featuresSchema>;

/** Those that change a hit, from a weapon's list such as "Heavy, Fire 3, armor piercing". Fire needs its number. */
export function readFeatures(list: string): Features | undefined {
  const found = list.split(/[,;]/).flatMap((text): [string, boolean | number][] => {
    const [id] = Object.entries(NAMES).find(([, names]) => names.map(letters).includes(letters(text))) ?? [];
    const value = id === "fire" ? Math.min(100, Number(/\d+/.exec(text)?.[0] ?? 0)) : true;
    return id && value ? [[id, value]] : [];
  });
  return found.length ? Object.fromEntries(found) : undefined;
}
