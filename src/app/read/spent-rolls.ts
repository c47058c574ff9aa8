import { LAPSE } from "../../core/open-rolls.js";
import type { Person } from "../../core/person.js";
import { stopTimer } from "../../core/timers.js";
import type { Head } from "../storage/ledger.js";

export const spentKey = (uuid: string, roll: string): string => `${uuid} ${roll}`;

/** Without the rolls that are still stored as open, but have had their effect. */
export function withoutSpentRolls(person: Person, { spentRolls }: Head): Person {
  for (const { id } of person.rolls) {
    if (!spentRolls.includes(spentKey(person.uuid, id))) continue;
    person = stopTimer({ ...person, rolls: person.rolls.filter((roll) => roll.id !== id) }, LAPSE, id);
  }
  return person;
}
