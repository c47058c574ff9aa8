import * as v from "valibot";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { ruleState } from "../state.js";

/** The hazard of the GM's own that keeps them from healing. */
export const healingStopper = ruleState(
  "healingStopper",
  v.nullable(v.object({ id: v.string(), name: v.string() })),
  null,
);

export const healingStoppedBy = (person: Person): Word | undefined => healingStopper.of(person)?.name;
