import type { Person } from "../person.js";
import type { Site, Step } from "../rules.js";
import { campAt } from "./camp.js";
import { interlude, NOTHING_YET } from "./interlude.js";
import { withoutRefills } from "./suits.js";
import { sufferFailure } from "./vacuum.js";

function neverLeft(before: Person, step: Step): Person {
  const { failed, air } = interlude.of(before) ?? NOTHING_YET;
  const person = interlude.set(withoutRefills(before, air), null);
  return failed && !step.entryForgiven ? sufferFailure(person, step) : person;
}

export function located(before: Person, site: Site, step: Step): Person {
  const camped = campAt(before, site, step);
  const person = site.neverLeft ? neverLeft(camped, step) : camped;
  return interlude.set(person, site.isInQuestion ? (interlude.of(person) ?? NOTHING_YET) : null);
}
