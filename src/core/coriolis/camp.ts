import * as v from "valibot";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { personal, type Camping, type Rule } from "../rules.js";
import { ruleState } from "../state.js";

const TOLD = { camp: "campMade", pressureTent: "tentPitched" } as const;

/** The camp that they are in. It stands where they are. */
export const camped = ruleState("camp", v.picklist(["no", "camp", "pressureTent"]), "no");

/** Their camp, which keeps out the cold. */
export function campOf(person: Person): Word | undefined {
  const kind = camped.of(person);
  return kind === "no" ? undefined : { key: `camp.${kind}` };
}

/** Their camp, if it keeps out the vacuum too. */
export const tentOf = (person: Person): Word | undefined =>
  camped.of(person) === "pressureTent" && person.conditions.vacuum ? campOf(person) : undefined;

export const camping: Camping = {
  isCamped: (person) => campOf(person) !== undefined,
  leave(person, step) {
    step.report(person, { kind: "campLeft", concerns: [person.uuid] });
    return camped.set(person, "no");
  },
};

/** Coriolis, Cold: the GM decides what is gear enough. Ruling: a camp lasts until it is broken or left, and a tent's air with it. */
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
        const kind = pressureTent ? "pressureTent" : "camp";
        step.report(person, { kind: TOLD[kind], concerns: [person.uuid] });
        return camped.set(person, kind);
      }),
    },
    {
      id: "breakCamp",
      evident: true,
      by: "owner",
      available: (person) => campOf(person) !== undefined,
      run: personal((person, step) => {
        step.report(person, { kind: "campBroken", concerns: [person.uuid] });
        return camped.set(person, "no");
      }),
    },
  ],
};
