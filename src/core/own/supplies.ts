// The GM's own supplies, and the items that any supply is counted from.
import { named, readField } from "../fields.js";
import { Refusal } from "../refusal.js";
import { combine, type RuleSet, type Supply } from "../rules.js";
import { clockOf, emptied, RATIONS, rationsClock } from "../supplies.js";
import { unchecked } from "../texts.js";
import { DAY } from "../time.js";
import { about, EVERY, readId, readList, readName, readRecord, required } from "./reading.js";

/** One of the GM's own has all of these. For one of the game's, there are only its id and its items. */
export interface SupplyDefinition {
  readonly id: string;
  readonly name?: string;
  /** The seconds in which one person uses one. */
  readonly every?: number;
  /** The id of the condition that begins when it runs out. */
  readonly without?: string;
  /** With any names here, the party's stock is the items of those names on its sheets. */
  readonly items: readonly string[];
}

/** `builtIn` has none of the GM's own. What comes out reads the same again. */
export function readSupply(builtIn: RuleSet, input: unknown, context: Pick<RuleSet, "turnSeconds">): SupplyDefinition {
  const { id, name, every, without, items } = readRecord(input, ["id", "name", "every", "without", "items"]);
  const common = { id: readId(readName(id, "id")), items: readList("items", items) };
  const games = named(builtIn.supplies, common.id);
  if (games && [name, every, without].some((each) => each !== undefined))
    throw new Refusal("supplyOfGame", about("id", common.id));
  if (games) return { id: games.id, items: common.items };
  return {
    id: common.id,
    name: readName(name),
    every: Math.ceil(Number(readField(EVERY, required("every", every), context))),
    without: readName(without, "without"),
    items: common.items,
  };
}

/** The conditions that could begin when this supply runs out: each switch that no other supply stands for. */
export const freeLacks = ({ conditions, supplies }: RuleSet, id: string) =>
  conditions.filter(
    (each) => each.kind === "flag" && !supplies.some((other) => other.lack === each.id && other.id !== id),
  );

/** With the id of the hazard that `without` names, by its id or its name. */
export function withLack(rules: RuleSet, definition: SupplyDefinition): SupplyDefinition {
  const { id, without } = definition;
  if (without === undefined) return definition;
  const switches = rules.conditions.filter(({ kind }) => kind === "flag");
  const byName = switches.map((each) => ({ id: typeof each.label === "string" ? each.label : each.id, each }));
  const lack = named(switches, without) ?? named(byName, without)?.each;
  const words = about("without", without);
  const free = freeLacks(rules, id);
  if (!lack) throw new Refusal("notAnOption", { ...words, options: free.map((each) => each.id).join(", ") });
  if (!free.includes(lack)) throw new Refusal("lackTaken", words);
  return { ...definition, without: lack.id };
}

/** `iconOf` gives a hazard's picture. A supply whose hazard is gone, as with an add-on that is off, is not counted. */
export function withOwnSupplies(
  rules: RuleSet,
  definitions: readonly SupplyDefinition[],
  iconOf: (lack: string) => string,
): RuleSet {
  if (!definitions.length) return rules;
  const own = definitions.flatMap(({ id, name, every, without }) =>
    name && every && without && named(freeLacks(rules, id), without) && !named(rules.supplies, id)
      ? { id: unchecked<Supply["id"]>(id), label: name, every, lack: without, badge: iconOf(without) }
      : [],
  );
  const itemsOf = ({ id }: Supply) => definitions.find((each) => each.id === id)?.items;
  const hazards = [
    ...rules.hazards.map((each) => (each.id === RATIONS ? rationsClock(RATIONS, rules.supplies, DAY) : each)),
    ...own.map((supply) => rationsClock(clockOf(supply), [supply], supply.every)),
  ];
  const names = own.flatMap((supply) => [clockOf(supply), emptied(supply)].map((id) => [id, supply.label] as const));
  return {
    ...rules,
    hazards: combine([{ hazards }]).hazards,
    supplies: [...rules.supplies, ...own].map((supply) => ({ ...supply, items: itemsOf(supply) })),
    ownNames: new Map([...(rules.ownNames ?? []), ...names]),
  };
}
