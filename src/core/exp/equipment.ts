import type { Values } from "../fields.js";
import type { Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import { roll } from "./checks.js";
import { gravityOf, isSubmerged, pressureOf } from "./persona.js";
import { exact, flag, lookUp } from "./scale.js";
import { WEAPON_FIELDS } from "./weapons.js";

/** Both lists hold things by their name, `item`. */
type List = "weapons" | "damaged";

const MOST_LISTED = 50;
const ITEM = { id: "item", kind: "text" } as const;
const SAVED_WEAPON = [ITEM, { id: "weaponDice", kind: "text", optional: true } as const, ...WEAPON_FIELDS];

export const listOf = (person: Person, list: List): readonly Values[] => person.lists[list] ?? [];

const isNamed = (thing: Values, name: unknown) => String(thing.item).toLowerCase() === String(name).toLowerCase();
const find = (person: Person, list: List, name: unknown) => listOf(person, list).find((thing) => isNamed(thing, name));

/** Puts `thing` in the place of the one called `name`, or at the end. Without a thing, takes that one out. */
function put(person: Person, list: List, name: unknown, thing?: Values): Person {
  const old = listOf(person, list);
  const place = old.findIndex((each) => isNamed(each, name));
  const things = old.toSpliced(place < 0 ? old.length : place, 1, ...(thing ? [thing] : []));
  if (things.length > MOST_LISTED) throw new Refusal("listFull", { name: person.name, limit: MOST_LISTED });
  return { ...person, lists: { ...person.lists, [list]: things } };
}

const namesIn = (list: List) => (person: Person) => listOf(person, list).map(({ item }) => String(item));

const remove = (id: string, by: Action["by"], list: List): Action => ({
  id,
  by,
  subjects: namesIn(list),
  run: personal((person, _step, { subject }) => put(person, list, subject)),
});

const saveWeapon = personal((person, _step, { subject, ...weapon }) => {
  const namesake = find(person, "weapons", weapon.item);
  if (namesake && namesake.item !== subject) throw new Refusal("weaponExists", { item: String(weapon.item) });
  return put(person, "weapons", subject ?? weapon.item, weapon);
});

/** Table 21.2 (EXP core rules): the percentage of its performance that a thing keeps. */
// prettier-ignore
const PERFORMANCE_KEPT = [[1, 100], [11, 90], [61, 60], [91, 30], [100, 0]] as const;

/** EXP core rules: the player loses on 10 or less, wins on 90 or more, and otherwise must match the referee. */
const winsSphincter = (player: number, referee: number) => player > 10 && (player >= 90 || player >= referee);

function check(person: Person, step: Step, input: Values): Person {
  const item = String(input.item);
  const words = { item, ordeal: { key: `option.ordeal.${String(input.ordeal)}` } };
  if (input.hardened) {
    step.report(person, { kind: "itemHardened", words });
    return person;
  }
  if (input.ordeal === "water") step.report(person, { kind: "itemShorted", words });
  const [player, referee] = [roll(step, 1, 100, "player"), roll(step, 1, 100, "referee")];
  const won = winsSphincter(player.total, referee.total);
  step.report(person, { kind: won ? "itemSurvived" : "itemFailed", words, rolls: [...player.rolls, ...referee.rolls] });
  if (won) return person;
  const { total, rolls } = roll(step, 1, 100);
  const percent = exact(
    (Number(find(person, "damaged", item)?.percent ?? 100) * lookUp(PERFORMANCE_KEPT, total)) / 100,
  );
  step.report(person, { kind: percent ? "itemDamaged" : "itemDestroyed", words: { item, percent }, rolls });
  return percent < 100 ? put(person, "damaged", item, { item, percent }) : person;
}

export const equipment: Rule = {
  actions: [
    {
      id: "checkEquipment",
      by: "gm",
      fields: [ITEM, { id: "ordeal", kind: "choice", options: ["gravity", "pressure", "water"] }, flag("hardened")],
      prefill: (person) => ({
        ordeal: isSubmerged(person)
          ? "water"
          : pressureOf(person) !== 1 && gravityOf(person) === 1
            ? "pressure"
            : "gravity",
      }),
      run: personal(check),
    },
    remove("mendItem", "gm", "damaged"),
    {
      id: "addWeapon",
      by: "owner",
      fields: SAVED_WEAPON,
      run: saveWeapon,
    },
    {
      id: "editWeapon",
      by: "owner",
      fields: SAVED_WEAPON,
      subjects: namesIn("weapons"),
      prefill: (person, name) => find(person, "weapons", name) ?? {},
      run: saveWeapon,
    },
    remove("removeWeapon", "owner", "weapons"),
  ],
};
