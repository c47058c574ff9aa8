import { withoutRoll } from "../../core/open-rolls.js";
import type { Person } from "../../core/person.js";
import type { Head } from "../storage/ledger.js";

export const spentKey = (uuid: string, roll: string): string => `${uuid} ${roll}`;

/** Without the rolls that are still stored as open, but have had their effect. */
export function withoutSpentRolls(person: Person, { spentRolls }: Head): Person {
  for (const { id } of person.rolls) {
    if (spentRolls.includes(spentKey(person.uuid, id))) person = withoutRoll(person, id);
  }
  return person;
}
