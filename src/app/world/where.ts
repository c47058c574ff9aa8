import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Listing } from "../ports.js";
import { decodePerson } from "../storage/person.js";
import { decodeVessel } from "../storage/vessel.js";
import { decodeWhere, UNMOVED, type Where } from "../storage/where.js";

type Flagged = Pick<Listing, "uuid" | "flags">;

/** Whom an actor's stored data was written for. That is someone else if it is a copy, or an unlinked token's. */
export function writtenFor(rules: RuleSet, { flags }: Flagged): string | undefined {
  if (flags.where) return decodeWhere(flags.where, "").of;
  return flags[rules.id] ? decodePerson(rules, flags[rules.id], "").origin.actor : undefined;
}

/** Where an actor is stored as being. `owner` is whose data counts as its own. */
export function readWhere(rules: RuleSet, { uuid, flags }: Flagged, name: string, owner = uuid): Where {
  if (flags.where) {
    const { of, ...where } = decodeWhere(flags.where, name);
    if (of === owner) return where;
  }
  if (flags.vessel) return decodeVessel(flags.vessel, name).fromFormat2?.where ?? UNMOVED;
  const person = flags[rules.id] ? decodePerson(rules, flags[rules.id], name) : undefined;
  return (person?.origin.actor === owner && person.fromFormat2?.where) || UNMOVED;
}

/** For a quick look before a snapshot is read, which is what reports damaged data. */
export function peekWhere(rules: RuleSet, actor: Flagged | undefined): Where {
  const where = actor ? orRefusal(() => readWhere(rules, actor, "")) : UNMOVED;
  return where instanceof Refusal ? UNMOVED : where;
}
