import * as v from "valibot";
import { flagPath } from "../../../app/module-id.js";
import { isBlank } from "../../../core/fields.js";
import { dataAt, flagsOf, read, textAt, typeOf } from "../../../foundry/documents.js";
import { countOf } from "../../../foundry/generic-host.js";
import type { Host } from "../../../plugins/host.js";

type ItemFacts = ReturnType<Host["item"]>;

export const SKILLS = ["force", "dexterity", "pilot", "medicurgy", "meleecombat", "survival", "observation"] as const;

const modifierSchema = v.object({ stat: v.string(), value: v.number(), onReroll: v.boolean() });
const listsSchema = v.object({ features: v.array(v.string()), modifiers: v.array(modifierSchema) });
const heldSchema = v.pipe(v.string(), v.parseJson(), listsSchema);

/** What is read from the two lists on an item. */
type Lists = v.InferOutput<typeof listsSchema>;

const EQUIPPED = "system.equipped";
const LIST_PATHS = ["system.special", "system.itemModifiers"];

const entriesAt = (source: object, path: string) =>
  Object.entries(dataAt(source, path)).filter((entry): entry is [string, object] => entry[1] instanceof Object);

/** The system sorts modifiers by skill on the actor, each under "<its key>|<its item's id>". */
function modifiersOf(item: Item.Implementation): Lists["modifiers"] {
  const own = entriesAt(item, "system.itemModifiers");
  if (!own.length) return [];
  const valueOf = (entry: object) => Math.trunc(Number(read(entry, "value"))) || 0;
  const onRolls = [...SKILLS, "armor"].flatMap((stat) =>
    entriesAt(item.actor ?? {}, `system.itemModifiers.${stat}`)
      .filter(([key]) => key.endsWith(`|${item.id ?? ""}`))
      .map(([, entry]) => ({ stat, value: valueOf(entry), onReroll: read(entry, "prayer") === true })),
  );
  const onHitPoints = own
    .filter(([, entry]) => read(entry, "mod") === "itemModifierHP")
    .map(([, entry]) => ({ stat: "maxHp", value: valueOf(entry), onReroll: false }));
  return [...onRolls, ...onHitPoints];
}

/** To delete an entry, the sheet writes its list as null, and the other entries in a second update. */
const isEmptied = (source: object) => LIST_PATHS.some((path) => read(source, path) === null);

function listsOf(item: Item.Implementation): Lists {
  const held = isEmptied(item) && v.safeParse(heldSchema, flagsOf(item).held);
  if (held && held.success) return held.output;
  const texts = Object.values(dataAt(item, "system.special")).filter((text) => typeof text === "string");
  return { features: texts.flatMap((text) => text.split(/[,;]/)), modifiers: modifiersOf(item) };
}

/** The update that empties a list also stores what it held, so that no client ever sees the item without it. */
export function holdLists(item: Item.Implementation, changed: object): void {
  if (isEmptied(changed)) foundry.utils.setProperty(changed, flagPath("held"), JSON.stringify(listsOf(item)));
}

/** The quantity box stores text. Only a number says that there are none. */
function isCarried(item: Item.Implementation): boolean {
  const quantity = read(item, "system.quantity");
  return typeof read(item, EQUIPPED) === "boolean" && (isBlank(quantity) || !(Number(quantity) <= 0));
}

function quantityOf(item: Item.Implementation): number {
  const quantity = Math.floor(Number(read(item, "system.quantity")));
  return Number.isSafeInteger(quantity) ? Math.max(1, quantity) : 1;
}

export function readItem(item: Item.Implementation): ItemFacts {
  const { features, modifiers } = listsOf(item);
  const carried = isCarried(item);
  const inUse = typeOf(item) === "talent" || (carried && read(item, EQUIPPED) === true);
  const isInjury = typeOf(item) === "injury";
  return {
    inUse,
    count: countOf(item),
    ...(carried && { equipPath: EQUIPPED, quantity: quantityOf(item) }),
    features,
    armor: Number(read(item, "system.armorRating")) || 0,
    modifiers: modifiers.map((each) => ({ ...each, automatic: inUse || isInjury })),
    injury: isInjury
      ? {
          fatal: read(item, "system.fatal") === true,
          timeLimit: textAt(item, "system.timeLimit"),
          healTime: textAt(item, "system.healTime"),
        }
      : null,
  };
}
