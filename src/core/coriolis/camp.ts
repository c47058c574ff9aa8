import * as v from "valibot";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { personal, type Rule } from "../rules.js";
import { ruleState } from "../state.js";

export const camped = ruleState("camp", v.picklist(["no", "camp", "pressureTent"]), "no");

/** Their camp, which keeps out the cold. */
export function campOf(person: Person): Word | undefined {
  const kind = camped.of(person);
  return kind === "no" ? undefined : { key: `camp.${kind}` };
}

/** Their camp, if it keeps out the vacuum too. */
export const tentOf = (person: Person): Word | undefined =>
  camped.of(person) === "pressureTent" && person.conditions.vacuum ? campOf(person) : undefined;

/** Coriolis, Cold: the GM decides what is gear enough. Ruling: a camp lasts until it is broken, and a tent's air with it. */
export const camp: Rule = {
  states: [camped],
  actions: [
    {
      id: "makeCamp",
      by: "gm",
      fields: [{ id: "pressureTent", kind: "flag", initial: false }],
      note: () => ({ key: "note.camp" }),
      available: (person) => !person.dead && camped.of(person) !== "pressureTent",
      run: personal((person, step, { pressureTent }) => {
        step.report(person, { kind: pressureTent ? "tentPitched" : "campMade", concerns: [person.uuid] });
        return camped.set(person, pressureTent ? "pressureTent" : "camp");
      }),
    },
    {
      id: "breakCamp",
      by: "owner",
      available: (person) => campOf(person) !== undefined,
      run: personal((person, step) => {
        step.report(person, { kind: "campBroken", concerns: [person.uuid] });
        return camped.set(person, "no");
      }),
    },
  ],
};
