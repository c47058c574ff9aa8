import { sourceOf, tally, withTally, type Person } from "../person.js";
import { unitNames } from "../quantity.js";
import type { Word } from "../refusal.js";
import { flagCondition, personal, type Options, type Rule, type Step } from "../rules.js";
import { stopTimer } from "../timers.js";
import { attributeRoll, canRoll, DIE } from "./checks.js";
import { comeRound, isConscious, SUFFOCATION } from "./consciousness.js";
import { die } from "./health.js";
import { airFrom, attribute, isAlive, isSubmerged, knows, PERIL, pressureOf, RESCUED, waterOver } from "./persona.js";
import { AIR, airAt, airOf, easeIn } from "./pressure.js";
import { measure, round } from "./scale.js";
import { announce, countdown, hasten, isRunning, startUnits, timeLeft } from "./units.js";

const BREATH = "breath";
const SMOKE = "smoke";
/** Tallies: the cause that has been reckoned with, counted from 1, and whether she is in smoke. */
const CAUSE = "airless";
const IN_SMOKE = "inSmoke";

interface Cause {
  readonly id: string;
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

/** The worst is last. */
const CAUSES: readonly Cause[] = [
  { id: "drowning", applies: isDrowning, awake: 2, alive: 7.5 },
  { id: SMOKE, applies: (each) => inSmoke(each) && !isRunning(each, SMOKE), awake: 1, alive: 7.5, faintDie: DIE.hard },
  { id: "anoxia", applies: (person) => airOf(person) === AIR.anoxia, awake: 1, alive: 7.5, faintDie: DIE.hard },
  { id: "ebullia", applies: (person) => airOf(person) === AIR.ebullia, awake: 0.25, alive: 1, faintDie: DIE.tough },
];

const causeOf = (person: Person) => CAUSES[tally(person, CAUSE) - 1];

const unitsOf = (person: Person, perPoint: number) => Math.max(1, round(attribute(person, "con") * perPoint));

/** Ruling: however she passes out, the clock of her death starts. */
function passOut(person: Person, step: Step): Person {
  const cause = causeOf(person);
  if (!cause || !canRoll(person, "con", BREATH, step)) return person;
  const dying = hasten(stopTimer(person, BREATH), SUFFOCATION, unitsOf(person, cause.alive), step);
  step.report(person, { kind: "suffocating", words: { time: { seconds: timeLeft(dying, SUFFOCATION, step.at) } } });
  return dying;
}

/** A change of cause can shorten the clocks, and never lengthens them. */
function loseAir(person: Person, cause: Cause, worse: boolean, step: Step): Person {
  if (!canRoll(person, "con", BREATH, step)) return person;
  if (!isConscious(person)) return passOut(person, step);
  const risks = worse && !step.entryForgiven && cause.faintDie;
  if (risks && !attributeRoll(person, "con", risks, "hypoxia", step)) return passOut(person, step);
  const struggling = hasten(person, BREATH, unitsOf(person, cause.awake), step);
  const words = { cause: { key: `cause.${cause.id}` }, time: { seconds: timeLeft(struggling, BREATH, step.at) } };
  if (!step.entryForgiven) step.report(person, { kind: "struggling", words });
  return struggling;
}

function breathe(person: Person, step: Step): Person {
  const [was, now] = [tally(person, CAUSE), CAUSES.findLastIndex((cause) => cause.applies(person)) + 1];
  // Under the same cause, a clock starts only if she has been knocked out, or was waiting for a CON to count by.
  const counting = isRunning(person, SUFFOCATION) || (isRunning(person, BREATH) && isConscious(person));
  if (now === was && (!now || counting || !knows(person, "con"))) return person;
  const changed = withTally(person, CAUSE, now);
  const cause = causeOf(changed);
  if (cause) return loseAir(changed, cause, now > was, step);
  const saved = stopTimer(stopTimer(changed, BREATH), SUFFOCATION);
  if (step.entryForgiven) return saved;
  step.report(person, { kind: "breathing" });
  return isConscious(person) ? saved : comeRound(saved, step);
}

const perilsAround = (person: Person) =>
  (isSubmerged(person) ? PERIL.water : 0) +
  (person.conditions.smoke ? PERIL.smoke : 0) +
  (airAt(pressureOf(person)) >= AIR.anoxia ? PERIL.vacuum : 0);

/** A rescue holds for as long as what it was from. Pressure that is coming back brings no third attack. */
function endRescue(person: Person): Person {
  const was = tally(person, RESCUED);
  const left = was && was & perilsAround(person);
  if (left === was) return person;
  const ended = withTally(person, RESCUED, left);
  return was >= PERIL.vacuum ? easeIn(ended) : ended;
}

function noticeSmoke(person: Person, step: Step): Person {
  const marked = withTally(person, IN_SMOKE, Number(inSmoke(person)));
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
  conditions: [
    { ...flagCondition(SMOKE), needs: (_smoke, person) => (smokeShield(person) ? [] : ["con"]), shield: smokeShield },
    {
      ...measure("smokeDelay", 100_000, { ...unitNames(1, "u unit units"), min: 30 }),
      whole: true,
      matters: ({ smoke, fire = "none" }) => smoke === true || fire !== "none",
      severity: (units) => (units ? 1 / Number(units) : 0),
    },
  ],
  // Each stage is listed before the one that starts it, so that a turn does not count for both.
  hazards: [
    { ...countdown(SUFFOCATION, (person, step) => die(person, causeOf(person)?.id ?? "anoxia", step)), harmful: true },
    {
      ...countdown(BREATH, passOut),
      harmful: true,
      notice: (each, step) => breathe(noticeSmoke(endRescue(each), step), step),
    },
    { ...countdown(SMOKE, announce("smokeThickens")), harmful: true },
  ],
  actions: [
    {
      id: "rescue",
      by: "gm",
      urgent: true,
      available: (person) => isAlive(person) && causeOf(person) !== undefined,
      // Moving her to good air rescues her too. This is for when she stays where she is.
      run: personal((person, step) => withTally(announce("airGiven")(person, step), RESCUED, perilsAround(person))),
    },
  ],
  badges: [
    { id: "drowning", hazard: BREATH, shown: isDrowning },
    { id: "choking", hazard: BREATH, shown: (person) => tally(person, CAUSE) > 1 },
  ],
};
