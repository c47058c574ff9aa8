// An add-on's functions are wrapped, so that one that throws is named and counts as having done nothing.
import { Refusal } from "../core/refusal.js";
import type { Rule, RuleSet } from "../core/rules.js";
import type { Game } from "./game.js";
import type { Host } from "./host.js";

export type OnFault = (error: unknown) => void;

type Fallbacks = Readonly<Record<string, (...args: never[]) => unknown>>;

const first = (given: unknown) => given;
const nothing = () => undefined;

function shieldCall<Call extends (...args: never[]) => unknown>(
  call: Call,
  fallback: Fallbacks[string],
  onFault: OnFault,
) {
  return ((...args: never[]) => {
    try {
      return call(...args);
    } catch (error) {
      onFault(error);
      return fallback(...args);
    }
  }) as Call;
}

/** Each function of `part` that throws gives what `fallbacks` does under its name, or else undefined. */
function shield<Part extends object>(part: Part, fallbacks: Fallbacks, onFault: OnFault): Part {
  const members = Object.entries(part).map(([name, member]: [string, unknown]) => [
    name,
    typeof member === "function"
      ? shieldCall(member.bind(part) as () => unknown, fallbacks[name] ?? nothing, onFault)
      : member,
  ]);
  return Object.fromEntries(members) as Part;
}

/** A wrong answer would do more harm than an error: it could be stored, or make the clock run for ever. */
function checked<Part extends object>(
  part: Part,
  checks: Readonly<Record<string, (answer: unknown) => boolean>>,
): Part {
  const members = Object.entries(part).map(([name, member]: [string, unknown]) => {
    const isRight = checks[name];
    if (!isRight || typeof member !== "function") return [name, member];
    const call = (...args: unknown[]) => {
      const answer: unknown = member.apply(part, args);
      if (!isRight(answer)) throw new Error(`${name} returned ${JSON.stringify(answer)?.slice(0, 80)}`);
      return answer;
    };
    return [name, call];
  });
  return Object.fromEntries(members) as Part;
}

const isSeconds = (answer: unknown) => typeof answer === "number" && answer >= 1 && answer < Infinity;
const has = (key: string, answer: unknown): answer is Record<string, unknown> =>
  typeof answer === "object" && answer !== null && key in answer;
const isPerson = (answer: unknown) => has("timers", answer) && Number.isFinite(answer.hp);
const isWorld = (answer: unknown) => has("people", answer);
const CHANGES_PERSON = ["strike", "begin", "end", "notice", "skip"];

const HAZARD_CHECKS = {
  ...Object.fromEntries(CHANGES_PERSON.map((name) => [name, isPerson])),
  every: (answer: unknown) => answer === null || isSeconds(answer),
  first: isSeconds,
  spread: isWorld,
};
const HAZARD_FALLBACKS = {
  ...Object.fromEntries([...CHANGES_PERSON, "spread"].map((name) => [name, first])),
  every: () => null,
};

export function shieldRule<Shielded extends Rule>(rule: Shielded, onFault: OnFault): Shielded {
  // A button's refusal is its answer to the user, and no fault.
  const onActionFault: OnFault = (error) => {
    if (error instanceof Refusal) throw error;
    onFault(error);
  };
  const actionFallbacks = { run: first, available: () => false, subjects: () => [] };
  return {
    ...rule,
    conditions: (rule.conditions ?? []).map((each) => shield(each, { severity: () => 0, needs: () => [] }, onFault)),
    hazards: (rule.hazards ?? []).map((each) => shield(checked(each, HAZARD_CHECKS), HAZARD_FALLBACKS, onFault)),
    actions: (rule.actions ?? []).map((each) =>
      shield(checked(each, { run: isWorld }), actionFallbacks, onActionFault),
    ),
    decisions: (rule.decisions ?? []).map((each) =>
      shield(checked(each, { resolve: isWorld }), { resolve: first, matters: () => true }, onFault),
    ),
    meters: (rule.meters ?? []).map((each) => shield(each, {}, onFault)),
    badges: (rule.badges ?? []).map((each) => shield(each, {}, onFault)),
  };
}

function mapValues<T>(record: Readonly<Record<string, T>> | undefined, change: (value: T) => T) {
  return record && Object.fromEntries(Object.entries(record).map(([id, value]) => [id, change(value)]));
}

function shieldRuleSet(rules: RuleSet, onFault: OnFault): RuleSet {
  const fallbacks = { state: () => "ok", diesAt: () => null, fromFormat2: () => ({}), atDepth: first };
  const motionFallbacks = {
    owed: () => ({ x: 0, y: 0 }),
    coast: first,
    moved: first,
    floating: first,
    leastBelow: () => 0,
  };
  const kitFallbacks = { strike: first, needs: () => [], describe: () => [] };
  return {
    ...shield(shieldRule(rules, onFault), fallbacks, onFault),
    hazardKit: rules.hazardKit && shield(checked(rules.hazardKit, { strike: isPerson }), kitFallbacks, onFault),
    camping: rules.camping && shield(checked(rules.camping, { leave: isPerson }), { leave: first }, onFault),
    motion:
      rules.motion &&
      shield(checked(rules.motion, { coast: isPerson, moved: isPerson, floating: isPerson }), motionFallbacks, onFault),
    presetNights: mapValues(rules.presetNights, (night) => shieldCall(night, () => ({}), onFault)),
  };
}

export function shieldGame(game: Game, onFault: OnFault): Game {
  const noMarkup = () => "";
  // A command may have changed its draft before it threw, so it has to fail as a whole.
  const onCommandFault: OnFault = (error) => {
    if (!(error instanceof Refusal)) onFault(error);
    throw error;
  };
  return {
    ...shield(game, {}, onFault),
    rules: shieldRuleSet(game.rules, onFault),
    commands: mapValues(game.commands, (handler) => shield(handler, {}, onCommandFault)),
    guards: game.guards?.map((guard) => shieldCall(guard, () => [], onFault)),
    panel: game.panel?.map((section) => shieldCall(section, noMarkup, onFault)),
    consoleTabs: game.consoleTabs?.map((tab) => shield(tab, { draw: noMarkup }, onFault)),
    vehicles: game.vehicles && shield(game.vehicles, { facts: () => [], driving: noMarkup }, onFault),
  };
}

/** Where it throws, `standIn` answers. */
export const shieldHost = <Actor, Item>(
  host: Host<Actor, Item>,
  standIn: Host<Actor, Item>,
  onFault: OnFault,
): Host<Actor, Item> => shield(host, standIn as unknown as Fallbacks, onFault);
