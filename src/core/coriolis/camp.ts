import * as v from "valibot";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import { personal, type Rule, type Site, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { DAY } from "../time.js";
import { startTimer, stopTimer } from "../timers.js";

const KINDS = ["camp", "pressureTent"] as const;
const TOLD = { camp: "campMade", pressureTent: "tentPitched" } as const;
const EMPTY_CAMP = "emptyCamp";

/** The camp that they are in. */
export const camped = { ...ruleState("camp", v.picklist(["no", ...KINDS]), "no"), isShelter: true };

const uuid = v.nullable(v.string());
/** Where their camp stands, from when they are first seen in it. */
const campSite = ruleState(
  "campSite",
  v.nullable(v.object({ kind: v.picklist(KINDS), place: uuid, vehicle: uuid })),
  null,
);

/** Their camp, which keeps out the cold. */
export function campOf(person: Person): Word | undefined {
  const kind = camped.of(person);
  return kind === "no" ? undefined : { key: `camp.${kind}` };
}

/** Their camp, if it keeps out the vacuum too. */
export const tentOf = (person: Person): Word | undefined =>
  camped.of(person) === "pressureTent" && person.conditions.vacuum ? campOf(person) : undefined;

const withoutSite = (person: Person) => campSite.set(stopTimer(person, EMPTY_CAMP), null);

/** A camp stays behind. If only a change of scene took them from it, it is still there for a day. */
export function campAt(person: Person, now: Site, step: Step): Person {
  const { place, vehicle, isUnderWay, isOffstage } = now;
  const kind = camped.of(person);
  const site = campSite.of(person);
  if (!site) return kind === "no" ? person : campAt(campSite.set(person, { kind, place, vehicle }), now, step);
  const hasStayedPut = site.vehicle === vehicle && !isUnderWay;
  const isThere = hasStayedPut && site.place === place;
  const mayBeThere = isThere || (hasStayedPut && isOffstage);
  const noted = mayBeThere ? person : withoutSite(person);
  if (isThere === (kind !== "no")) return noted;
  if (!step.entryForgiven)
    step.report(person, { kind: isThere ? TOLD[site.kind] : "campLeft", concerns: [person.uuid] });
  if (isThere) return camped.set(stopTimer(person, EMPTY_CAMP), site.kind);
  return camped.set(mayBeThere ? startTimer(person, EMPTY_CAMP, step.at, DAY) : noted, "no");
}

/** Coriolis, Cold: the GM decides what is gear enough. Ruling: a camp lasts until it is broken or left, and a tent's air with it. */
export const camp: Rule = {
  states: [camped, campSite],
  hazards: [{ id: EMPTY_CAMP, unlisted: true, afterUndo: "resumes", strike: withoutSite }],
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
        return camped.set(withoutSite(person), kind);
      }),
    },
    {
      id: "breakCamp",
      by: "owner",
      available: (person) => campOf(person) !== undefined,
      run: personal((person, step) => {
        step.report(person, { kind: "campBroken", concerns: [person.uuid] });
        return camped.set(withoutSite(person), "no");
      }),
    },
  ],
};
