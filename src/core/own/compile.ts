import { byId, type ConditionId, type TraitId } from "../names.js";
import { LAPSE } from "../open-rolls.js";
import { sourceOf, type OpenRoll, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import {
  combine,
  flagCondition,
  type Badge,
  type PersonalHazard,
  type Rule,
  type RuleSet,
  type Trait,
} from "../rules.js";
import { counter } from "../state.js";
import { unchecked, type TextIn } from "../texts.js";
import { kitOf, settingsOf } from "./definition.js";
import { afflict, effectClock, effectsRule, hasEffect, hinders, isAtOnce, isUnder, withoutEffect } from "./effects.js";
import { grown, harmOf, isHarmless } from "./harm.js";
import { ownId, partId, ruleId } from "./ids.js";
import { healingStopper, type Definition, type HazardKit, type Strike } from "./kit.js";

/** How often it has struck since they came into it. Only a hazard that grows counts. */
const strikesOf = (id: string) => counter(ownId(id));

const isAgainst = (id: string) => (roll: OpenRoll) => roll.details.hazardId === id;

/** A token's icon is written once, with its name and picture. A new id has it written again when either changes. */
export function badgeId({ id, name, icon }: Definition): string {
  let print = 0;
  for (const letter of name + icon) print = (print * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return `${ownId(id)}-${print}`;
}

function shieldOf({ id, name, protectedBy }: Definition): (person: Person) => Word | undefined {
  const traits = [...protectedBy, ruleId(id, name)] as TraitId[];
  return (person) => {
    const source = sourceOf(person, ...traits);
    const isOwnSwitch = typeof source === "object" && "key" in source && source.key.endsWith(ownId(id));
    return isOwnSwitch ? { key: "library.byHand" } : source;
  };
}

export function exposureTo(definition: Definition): (person: Person) => boolean {
  const shield = shieldOf(definition);
  return (person) => byId(person.conditions, definition.id) === true && !shield(person);
}

function hazardOf(kit: HazardKit, definition: Definition): PersonalHazard {
  const { id, name, every, grows, onEntering, lasts, text } = definition;
  const perTurn = every === "turn";
  const harm = harmOf(definition);
  const settings = settingsOf(kit, definition);
  const effect = hasEffect(definition) && {
    affects: true,
    announces: hinders(definition) || text === undefined,
    ...(text && { text }),
    ...(lasts && { lasts }),
  };
  const first: Strike = { ...settings, ...harm, ...effect, hazardId: id, hazardName: name, perTurn };
  /** All that it does is an effect that stays while they are exposed. */
  const isSteady =
    effect && lasts === undefined && isHarmless(harm) && !kit.fields.some((each) => each.stat && each.id in settings);
  const atOnce = isAtOnce(kit, definition);
  const isDone = (person: Person) =>
    (!effect || (lasts === undefined && isUnder(person, id))) && (isSteady || kit.foregone?.(person, first) === true);
  const strikes = strikesOf(id);
  const isExposed = exposureTo(definition);
  const counted = (person: Person, more: number) => (grows ? strikes.set(person, strikes.of(person) + more) : person);
  return {
    id: unchecked<TextIn<"hazard">>(ruleId(id, name)),
    // A strike that can bring nothing new is no danger, and has no clock to show.
    harmful: !(isSteady && atOnce),
    unlisted: isSteady && atOnce,
    perTurn,
    inPassing: perTurn,
    // As with the cold, stepping out for a moment does not start the wait afresh.
    carriesOver: !perTurn && !onEntering,
    every: (person, options) => (!isExposed(person) ? null : perTurn ? options.turnSeconds : every),
    onEntering: () => onEntering,
    evenInCombat: true,
    opened: isAgainst(id),
    notice(person, step) {
      if (atOnce && !isUnder(person, id) && isExposed(person)) return afflict(person, first, step);
      return grows && isExposed(person) ? person : strikes.set(person, 0);
    },
    strike: (person, step) =>
      kit.strike(counted(person, 1), grows ? { ...first, ...grown(harm, strikes.of(person)) } : first, step),
    foregone: isDone,
    skip: counted,
  };
}

/** One that hinders is on the token only of someone whom it has struck, and then as its status if it has one. */
function badgesOf(definition: Definition, { id: hazard }: PersonalHazard): Badge[] {
  const { id, icon, status, lasts } = definition;
  const badge = { id: unchecked<Badge["id"]>(badgeId(definition)), icon, hazard, shown: exposureTo(definition) };
  if (!hinders(definition) && lasts === undefined) return [badge];
  const shown = (person: Person) => status === undefined && isUnder(person, id);
  return [{ ...badge, shown, ...(lasts && { hazard: partId(id, "lasts") }) }];
}

/** A definition as an ordinary rule. */
export function compile(kit: HazardKit, definition: Definition): Rule {
  const { id, name, items } = definition;
  const hazard = hazardOf(kit, definition);
  const needs = kit.needs(settingsOf(kit, definition));
  return {
    conditions: [
      { ...flagCondition(id as ConditionId), ...(name && { label: name }), needs, shield: shieldOf(definition) },
    ],
    hazards: name ? [hazard, effectClock(definition, exposureTo(definition))] : [hazard],
    traits: [{ id: ruleId(id, name) as Trait["id"], names: items }],
    badges: badgesOf(definition, hazard),
    states: [strikesOf(id)],
  };
}

/** Notes which of them, if any, keeps a person from healing. The game's rules of recovery read that. */
function healingRule(definitions: readonly Definition[]): Rule {
  const stoppers = definitions
    .filter(({ stopsHealing }) => stopsHealing)
    .map((each) => ({ noted: { id: each.id, name: each.name }, isExposed: exposureTo(each) }));
  const notice = (person: Person) =>
    healingStopper.set(person, stoppers.find(({ isExposed }) => isExposed(person))?.noted ?? null);
  return {
    states: [healingStopper],
    hazards: [{ id: "healingStopper", unlisted: true, notice, strike: notice }],
  };
}

/** A game's rules, with the GM's own hazards after them. */
export function withOwnHazards(rules: RuleSet, definitions: readonly Definition[]): RuleSet {
  if (!definitions.length) return rules;
  const own = definitions.map((each) => compile(kitOf(rules), each));
  const names = definitions.flatMap((each) =>
    [ownId(each.id), partId(each.id, "lasts"), badgeId(each)].map((id) => [id, each.name] as const),
  );
  const kit = kitOf(rules);
  const read = definitions.flatMap((each) => kit.reads?.(settingsOf(kit, each)) ?? []);
  return {
    ...rules,
    ...combine([rules, ...own, healingRule(definitions), effectsRule(kit, definitions)]),
    stats: [...rules.stats, ...read],
    ownNames: new Map(names),
  };
}

export const without = <T>(values: Readonly<Record<string, T>>, id: string): Record<string, T> =>
  Object.fromEntries(Object.entries(values).filter(([key]) => key !== id));

/** The person with no trace of a hazard but the harm that it has done. The same object if they had none. */
export function forget(person: Person, id: string): Person {
  const own = ownId(id);
  const dropped = person.rolls.filter(isAgainst(id));
  const healed = healingStopper.of(person)?.id === id ? healingStopper.set(person, null) : person;
  const cured = withoutEffect(healed, id);
  const clean = {
    ...strikesOf(id).set(cured, 0),
    conditions: without(person.conditions, id),
    switches: person.switches.filter((trait) => trait !== own),
    rolls: person.rolls.filter((roll) => !dropped.includes(roll)),
    timers: cured.timers.filter(
      ({ hazard, subject }) => hazard !== own && !(hazard === LAPSE && dropped.some((roll) => roll.id === subject)),
    ),
  };
  return JSON.stringify(clean) === JSON.stringify(person) ? person : clean;
}
