import * as v from "valibot";
import type { Values } from "../fields.js";
import type { Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import { ruleState, type RuleState } from "../state.js";
import { roll } from "./checks.js";
import { gravityOf, isSubmerged, pressureOf } from "./persona.js";
import { openly } from "./reports.js";
import { exact, flag, lookUp } from "./scale.js";
import { WEAPON, WEAPON_FIELDS } from "./weapons.js";
import { wordFor } from "../texts.js";

const MOST_LISTED = 50;
const ITEM = { id: "item", kind: "text" } as const;
const SAVED_FIELDS = [ITEM, { id: "weaponDice", kind: "text", optional: true } as const, ...WEAPON_FIELDS];

/** `item` is its name. Its dice are kept as they were typed. */
const SAVED_WEAPON = v.object({ item: v.string(), weaponDice: v.optional(v.string()), ...WEAPON.entries });
export type SavedWeapon = v.InferOutput<typeof SAVED_WEAPON>;

/** `percent` is how much of its performance it has kept. */
const DAMAGED = v.object({ item: v.string(), percent: v.number() });

export const savedWeapons = ruleState("weapons", v.pipe(v.array(SAVED_WEAPON), v.readonly()), []);
export const damagedItems = ruleState("damagedItems", v.pipe(v.array(DAMAGED), v.readonly()), []);

interface Thing {
  readonly item: string;
}
type List<T> = RuleState<readonly T[]>;

const isNamed = (thing: Thing, name: unknown) => thing.item.toLowerCase() === String(name).toLowerCase();

const find = <T extends Thing>(person: Person, list: List<T>, name: unknown) =>
  list.of(person).find((thing) => isNamed(thing, name));

/** Puts `thing` in the place of the one called `name`, or at the end if there is none. */
function put<T extends Thing>(person: Person, list: List<T>, name: unknown, thing: T): Person {
  const old = list.of(person);
  const place = old.findIndex((each) => isNamed(each, name));
  const things = place < 0 ? [...old, thing] : old.with(place, thing);
  if (things.length > MOST_LISTED) throw new Refusal("listFull", { name: person.name, limit: MOST_LISTED });
  return list.set(person, things);
}

const namesIn = (list: List<Thing>) => (person: Person) => list.of(person).map(({ item }) => item);

const remove = (id: Action["id"], by: Action["by"], list: List<Thing>): Action => ({
  id,
  by,
  evident: true,
  unlisted: true,
  subjects: namesIn(list),
  run: personal((person, _step, { subject }) =>
    list.set(
      person,
      list.of(person).filter((thing) => !isNamed(thing, subject)),
    ),
  ),
});

const saveWeapon = personal((person, _step, { subject, ...input }) => {
  const weapon = v.parse(SAVED_WEAPON, input);
  const namesake = find(person, savedWeapons, weapon.item);
  if (namesake && namesake.item !== subject) throw new Refusal("weaponExists", { item: weapon.item });
  return put(person, savedWeapons, subject ?? weapon.item, weapon);
});

/** Table 21.2 (EXP core rules): the percentage of its performance that a thing keeps. */
// prettier-ignore
const PERFORMANCE_KEPT = [[1, 100], [11, 90], [61, 60], [91, 30], [100, 0]] as const;

/** EXP core rules: the player loses on 10 or less, wins on 90 or more, and otherwise must match the referee. */
const winsSphincter = (player: number, referee: number) => player > 10 && (player >= 90 || player >= referee);

function check(person: Person, step: Step, input: Values): Person {
  const item = String(input.item);
  const words = { item, ordeal: wordFor(`option.ordeal.${String(input.ordeal)}`) };
  if (input.hardened) {
    step.report(person, { kind: "itemHardened", words });
    return person;
  }
  if (input.ordeal === "water") step.report(person, { kind: "itemShorted", words });
  // Ruling: water destroys electronics, unless the referee asks for the dice.
  if (input.ordeal === "water" && !input.disputed) {
    openly(step).report(person, { kind: "itemDestroyed", words: { item } });
    return put(person, damagedItems, item, { item, percent: 0 });
  }
  const player = roll(step, 1, 100, "player");
  const referee = roll(step, 1, 100, "referee");
  const won = winsSphincter(player.total, referee.total);
  step.report(person, { kind: won ? "itemSurvived" : "itemFailed", words, rolls: [...player.rolls, ...referee.rolls] });
  if (won) return person;
  const { total, rolls } = roll(step, 1, 100);
  const before = find(person, damagedItems, item)?.percent ?? 100;
  const percent = exact((before * lookUp(PERFORMANCE_KEPT, total)) / 100);
  openly(step).report(person, { kind: percent ? "itemDamaged" : "itemDestroyed", words: { item, percent }, rolls });
  return percent < 100 ? put(person, damagedItems, item, { item, percent }) : person;
}

function likeliestOrdeal(person: Person): string {
  if (isSubmerged(person)) return "water";
  return pressureOf(person) !== 1 && gravityOf(person) === 1 ? "pressure" : "gravity";
}

export const equipment: Rule = {
  states: [savedWeapons, damagedItems],
  actions: [
    {
      id: "checkEquipment",
      by: "gm",
      fields: [
        ITEM,
        { id: "ordeal", kind: "choice", options: ["gravity", "pressure", "water"] },
        flag("hardened"),
        flag("disputed"),
      ],
      prefill: (person) => ({
        ordeal: likeliestOrdeal(person),
      }),
      run: personal(check),
    },
    remove("mendItem", "gm", damagedItems),
    {
      id: "addWeapon",
      evident: true,
      by: "owner",
      fields: SAVED_FIELDS,
      run: saveWeapon,
    },
    {
      id: "editWeapon",
      evident: true,
      by: "owner",
      fields: SAVED_FIELDS,
      unlisted: true,
      subjects: namesIn(savedWeapons),
      prefill: (person, name) => ({ ...find(person, savedWeapons, name) }),
      run: saveWeapon,
    },
    remove("removeWeapon", "owner", savedWeapons),
  ],
};
