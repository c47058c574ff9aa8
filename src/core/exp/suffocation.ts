import * as v from "valibot";
import type { ConditionId } from "../names.js";
import { sourceOf, type Person } from "../person.js";
import { unitNames } from "../quantity.js";
import type { Word } from "../refusal.js";
import { flagCondition, personal, type Options, type Rule, type Step } from "../rules.js";
import { marker, ruleState } from "../state.js";
import { wordFor, type TextIn } from "../texts.js";
import { stopTimer } from "../timers.js";
import { attributeRoll, canRoll, DIE } from "./checks.js";
import { comeRound, isConscious, SUFFOCATION } from "./consciousness.js";
import { die } from "./health.js";
import {
  airFrom,
  attribute,
  isAlive,
  isSubmerged,
  knows,
  PERILS,
  pressureOf,
  rescuedFrom,
  waterOver,
} from "./persona.js";
import { airAt, airOf, easeIn, isAirless } from "./pressure.js";
import { openly } from "./reports.js";
import { measure, round } from "./scale.js";
import { announce, countdown, hasten, hasTimer, startUnits, timeLeft } from "./units.js";

declare module "../names.js" {
  interface Conditions {
    smoke: boolean;
    smokeDelay: number;
  }
}

const BREATH = "breath";
const SMOKE = "smoke";

/** From mildest to worst. */
const CAUSE_IDS = ["drowning", "smoke", "anoxia", "ebullia"] as const;
type CauseId = (typeof CAUSE_IDS)[number];

/** The want of air that her clocks are counting, or null while she can breathe. */
export const airlessFrom = ruleState("airlessFrom", v.nullable(v.picklist(CAUSE_IDS)), null);
/** Smoke has reached her, so its delay has been started. */
export const smokeFelt = marker("smokeFelt");

interface Cause {
  readonly condition: ConditionId;
  applies(person: Person): boolean;
  /** Units for each point of CON: awake, and then alive (ruling). */
  readonly awake: number;
  readonly alive: number;
  /** The CON roll against fainting at once. */
  readonly faintDie?: number;
}

export const breathesUnderWater = (person: Person): Word | undefined =>
  sourceOf(person, "aquarian", "liquidAlien") ?? airFrom(person);

const isDrowning = (person: Person) => isSubmerged(person) && !breathesUnderWater(person);
const smokeShield = (person: Person) => airFrom(person) ?? waterOver(person);
const inSmoke = (person: Person) => person.conditions.smoke === true && !smokeShield(person);

const CAUSES: Readonly<Record<CauseId, Cause>> = {
  drowning: { condition: "depth", applies: isDrowning, awake: 2, alive: 7.5 },
  smoke: {
    condition: SMOKE,
    applies: (each) => inSmoke(each) && !hasTimer(each, SMOKE),
    awake: 1,
    alive: 7.5,
    faintDie: DIE.hard,
  },
  anoxia: {
    condition: "pressure",
    applies: (person) => airOf(person) === "anoxia",
    awake: 1,
    alive: 7.5,
    faintDie: DIE.hard,
  },
  ebullia: {
    condition: "pressure",
    applies: (person) => airOf(person) === "ebullia",
    awake: 0.25,
    alive: 1,
    faintDie: DIE.tough,
  },
};

function causeOf(person: Person): Cause | null {
  const id = airlessFrom.of(person);
  return id && CAUSES[id];
}

/** The conditions that take her air, or did until now. */
const causes = (person: Person) =>
  CAUSE_IDS.filter(
    (id) => airlessFrom.of(person) === id || (id === "smoke" ? inSmoke(person) : CAUSES[id].applies(person)),
  ).map((id) => CAUSES[id].condition);

/** In combat a unit is a round, however long the host's rounds are, so the card counts units there. */
function reportClock(
  person: Person,
  hazard: string,
  kinds: Record<"clock" | "combat", TextIn<"event">>,
  step: Step,
): void {
  const seconds = timeLeft(person, hazard, step.at);
  const cause = wordFor(`cause.${airlessFrom.of(person) ?? "anoxia"}`);
  const units = Math.ceil(seconds / step.options.turnSeconds);
  if (person.inCombat) step.report(person, { kind: kinds.combat, words: { cause, units } });
  else step.report(person, { kind: kinds.clock, words: { cause, time: { seconds } } });
}

const unitsOf = (person: Person, perPoint: number) => Math.max(1, round(attribute(person, "con") * perPoint));

/** Ruling: however she passes out, the clock of her death starts. */
function passOut(person: Person, step: Step): Person {
  const cause = causeOf(person);
  if (!cause || !canRoll(person, "con", BREATH, step)) return person;
  const dying = hasten(stopTimer(person, BREATH), SUFFOCATION, unitsOf(person, cause.alive), step);
  if (isConscious(person)) openly(step).report(person, { kind: "passedOut" });
  reportClock(dying, SUFFOCATION, { clock: "suffocating", combat: "suffocatingInCombat" }, step);
  return dying;
}

/** A change of cause can shorten the clocks, and never lengthens them. */
function loseAir(person: Person, was: CauseId | null, now: CauseId, step: Step): Person {
  if (!canRoll(person, "con", BREATH, step)) return person;
  if (!isConscious(person)) return passOut(person, step);
  const { awake, faintDie } = CAUSES[now];
  const isWorse = was === null || CAUSE_IDS.indexOf(now) > CAUSE_IDS.indexOf(was);
  const mayFaint = isWorse && faintDie !== undefined && !step.entryForgiven;
  if (mayFaint && !attributeRoll(person, "con", faintDie, "hypoxia", step)) return passOut(person, step);
  const struggling = hasten(person, BREATH, unitsOf(person, awake), step);
  if (!step.entryForgiven) reportClock(struggling, BREATH, { clock: "struggling", combat: "strugglingInCombat" }, step);
  return struggling;
}

function breathe(person: Person, step: Step): Person {
  const was = airlessFrom.of(person);
  const now = CAUSE_IDS.findLast((id) => CAUSES[id].applies(person)) ?? null;
  // Under the same cause, a clock starts only if she has been knocked out, or was waiting for a CON to count by.
  const counting = hasTimer(person, SUFFOCATION) || (hasTimer(person, BREATH) && isConscious(person));
  if (now === was && (!now || counting || !knows(person, "con"))) return person;
  // Being marked as dead or defeated stops no clock of her death, and starts none either.
  if (!was && person.sidelined && !person.inCombat) return person;
  const changed = airlessFrom.set(person, now);
  if (now) return loseAir(changed, was, now, step);
  const saved = stopTimer(stopTimer(changed, BREATH), SUFFOCATION);
  if (step.entryForgiven) return saved;
  step.report(person, { kind: "breathing" });
  return isConscious(person) ? saved : comeRound(saved, step);
}

function perilsAround(person: Person) {
  const around = {
    water: isSubmerged(person),
    smoke: person.conditions.smoke === true,
    vacuum: isAirless(airAt(pressureOf(person))),
  };
  return PERILS.filter((peril) => around[peril]);
}

/** A rescue holds for as long as its peril does. When the pressure comes back, there is no third attack of dysbaria. */
function endRescue(person: Person): Person {
  const was = rescuedFrom.of(person);
  const left = was.filter((peril) => perilsAround(person).includes(peril));
  if (left.length === was.length) return person;
  const ended = rescuedFrom.set(person, left);
  return was.includes("vacuum") ? easeIn(ended) : ended;
}

function noticeSmoke(person: Person, step: Step): Person {
  const marked = smokeFelt.set(person, inSmoke(person));
  if (marked === person) return person;
  const delay = Number(person.conditions.smokeDelay ?? 0);
  return inSmoke(person) && delay > 0 ? startUnits(marked, SMOKE, delay, step) : stopTimer(marked, SMOKE);
}

/** Seconds until she is dead for want of air, if nothing changes and she does not faint early. */
export function suffocatesIn(person: Person, at: number, { turnSeconds }: Options): number {
  const cause = causeOf(person);
  if (!cause || !knows(person, "con")) return Infinity;
  const alive = unitsOf(person, cause.alive) * turnSeconds;
  return Math.min(timeLeft(person, SUFFOCATION, at), timeLeft(person, BREATH, at) + alive);
}

export const suffocation: Rule = {
  tellsOf: [SMOKE, "pressure", "depth"],
  states: [airlessFrom, smokeFelt],
  conditions: [
    { ...flagCondition(SMOKE), needs: (_smoke, person) => (smokeShield(person) ? [] : ["con"]), shield: smokeShield },
    {
      ...measure("smokeDelay", 100_000, { ...unitNames(1, "u unit units"), min: 30 }),
      whole: true,
      tunes: ["smoke", "fire"],
      matters: ({ smoke, fire = "none" }) => smoke === true || fire !== "none",
      severity: (units) => (units ? 1 / Number(units) : 0),
    },
  ],
  // Each stage is listed before the one that starts it, so that a turn does not count for both.
  hazards: [
    {
      ...countdown(SUFFOCATION, (person, step) => die(person, airlessFrom.of(person) ?? "anoxia", step)),
      causes,
      harmful: true,
      mortal: true,
    },
    {
      ...countdown(BREATH, passOut),
      causes,
      harmful: true,
      mortal: true,
      notice: (each, step) => breathe(noticeSmoke(endRescue(each), step), step),
    },
    { ...countdown(SMOKE, announce("smokeThickens")), tellsOf: [SMOKE], harmful: true },
  ],
  actions: [
    {
      id: "rescue",
      by: "gm",
      urgent: true,
      available: (person) => isAlive(person) && causeOf(person) !== null,
      // Moving her to good air rescues her too. This is for when she stays where she is.
      run: personal((person, step) => rescuedFrom.set(announce("airGiven")(person, step), perilsAround(person))),
    },
  ],
  badges: [
    { id: "drowning", hazard: BREATH, tellsOf: ["depth"], shown: isDrowning },
    {
      id: "choking",
      hazard: BREATH,
      causes: (person) => causes(person).filter((id) => id !== "depth"),
      shown: (person) => ![null, "drowning"].includes(airlessFrom.of(person)),
    },
  ],
};
