// While the GM is asked "Still there?", the rules take it that the person has left. What that gave them is noted here,
// and is taken back if they never did.
import * as v from "valibot";
import type { Person } from "../person.js";
import { ruleState } from "../state.js";

const schema = v.object({
  /** A failed test against vacuum has become final. */
  failed: v.boolean(),
  /** By tank that has refilled by itself, the seconds of air that it had. */
  air: v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0))),
});
export type Interlude = v.InferOutput<typeof schema>;

export const NOTHING_YET: Interlude = { failed: false, air: {} };

/** Null unless the GM is being asked. */
export const interlude = ruleState("interlude", v.nullable(schema), null);

export function noteInInterlude(person: Person, change: (soFar: Interlude) => Partial<Interlude>): Person {
  const soFar = interlude.of(person);
  return soFar ? interlude.set(person, { ...soFar, ...change(soFar) }) : person;
}
