// What an operation changed, in words that are translated when they are shown.
import { labelOf, valueWord, type Field, type Value, type Values } from "../../core/fields.js";
import type { Person } from "../../core/person.js";
import type { Word } from "../../core/refusal.js";
import { inForce, isAirless, type RuleSet } from "../../core/rules.js";
import { wordFor } from "../../core/texts.js";
import type { Stock } from "../../core/world.js";
import { chainOf } from "../presence/whereabouts.js";
import { same } from "../same.js";
import type { News, Phrase } from "../storage/news.js";
import { hiddenAround, hiddenIn } from "../presence/hidden.js";
import { audienceOf, SURROUNDINGS, united } from "../visibility.js";
import { PARTY, placeWord, type Place } from "../world/places.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";
import { isOpen } from "../world/vessel.js";

const NAMES_KEPT = 6;
const ITEMS_KEPT = 6;

interface Sides {
  readonly before: Snapshot;
  readonly snapshot: Snapshot;
}

function placePhrases({ before, snapshot }: Sides, place: Place): Phrase[] {
  const old = before.places.get(place.uuid) ?? place;
  const hull = snapshot.vessels.get(place.uuid);
  const oldHull = before.vessels.get(place.uuid);
  if (hull && oldHull && isOpen(hull) !== isOpen(oldHull)) return [{ key: isOpen(hull) ? "vented" : "sealed" }];
  if (old === place) return [];
  if (old.enabled === place.enabled) {
    const phrases = conditionPhrases(snapshot.rules, old.conditions, place.conditions);
    return phrases.length && !place.enabled ? [...phrases, { key: "switchedOff" }] : phrases;
  }
  const inEffect = ({ enabled, conditions }: Place) => (enabled ? conditions : {});
  const phrases = conditionPhrases(snapshot.rules, inEffect(old), inEffect(place));
  return phrases.length ? phrases : [{ key: place.enabled ? "switchedOn" : "switchedOff" }];
}

function personPhrases({ before, snapshot }: Sides, old: Person, person: Person): Phrase[] {
  const was = setupOf(before, person.uuid);
  const is = setupOf(snapshot, person.uuid);

  // Taking the GM's word away leaves them with whatever their surroundings say, so it goes by what they then have.
  const phrases = same(was.overrides, is.overrides)
    ? []
    : conditionPhrases(snapshot.rules, old.conditions, person.conditions);
  if (was.exempt !== is.exempt) phrases.push({ key: is.exempt ? "exempt" : "notExempt" });
  const [from, to] = [before, snapshot].map((side) => chainOf(side, person.uuid)[0]);
  const place = from !== to && snapshot.wheres !== before.wheres && snapshot.places.get(to ?? "");
  if (place) phrases.push({ key: "movedTo", words: { place: placeWord(place) } });
  for (const { id } of old.switches === person.switches ? [] : snapshot.rules.traits) {
    const on = person.switches.includes(id);
    if (on !== old.switches.includes(id))
      phrases.push({
        key: snapshot.rules.ownNames?.has(id) ? (on ? "guarded" : "unguarded") : on ? "traitOn" : "ended",
        words: { label: snapshot.rules.ownNames?.get(id) ?? wordFor(`trait.${id}`) },
      });
  }
  return phrases;
}

function stockPhrases({ before }: Sides, { uuid, amounts }: Stock): Phrase[] {
  const old = before.world.stocks.find((stock) => stock.uuid === uuid)?.amounts ?? amounts;
  const amount = (rations: number | undefined) => rations ?? wordFor("console.uncounted");
  return before.rules.supplies
    .filter(({ id }) => old[id] !== amounts[id])
    .map(({ id, label }) => ({
      key: "amount",
      words: { label: labelOf({ id, label }), before: amount(old[id]), after: amount(amounts[id]) },
    }));
}

/** One of the phrases names a condition that is hidden there. */
function hidesAny(snapshot: Snapshot, uuid: string, phrases: readonly Phrase[]): boolean {
  const { actors, places, rules } = snapshot;
  const actor = actors.get(uuid);
  const hidden = actor ? hiddenAround(snapshot, actor) : hiddenIn(snapshot, [places.get(uuid) ?? []].flat());
  const labels = rules.conditions.filter(({ id }) => hidden.includes(id)).map(labelOf);
  return phrases.some(({ words }) =>
    words ? labels.some((label) => same(label, words.label)) : hidden.some((id) => id in rules.airless),
  );
}

/** Those to whom the same happened share one item. Undefined if there is nothing to say. */
export function newsOf(sides: Sides): News[] | undefined {
  const { before, snapshot } = sides;
  const items = new Map<string, News>();
  const add = (uuid: string, name: Word, phrases: Phrase[]) => {
    if (!phrases.length) return;
    const audience = audienceOf(snapshot, snapshot.actors.has(uuid) ? { about: "events", uuid } : SURROUNDINGS);
    const viewers = united([[before, snapshot].some((side) => hidesAny(side, uuid, phrases)) ? [] : audience]);
    const key = JSON.stringify([phrases, viewers]);
    const { names = [], count = 0 } = items.get(key) ?? {};
    items.set(key, { names: [...names, name].slice(0, NAMES_KEPT), count: count + 1, phrases, viewers });
  };
  for (const place of snapshot.places.values()) add(place.uuid, placeWord(place), placePhrases(sides, place));
  const earlier = new Map(before.world.people.map((person) => [person.uuid, person]));
  for (const person of snapshot.world.people)
    add(person.uuid, person.name, personPhrases(sides, earlier.get(person.uuid) ?? person, person));
  for (const stock of snapshot.world.stocks) {
    const name = stock.uuid === PARTY ? wordFor("console.party") : (snapshot.actors.get(stock.uuid)?.name ?? "");
    add(stock.uuid, name, stockPhrases(sides, stock));
  }
  return items.size ? [...items.values()].slice(0, ITEMS_KEPT) : undefined;
}

/** These titles only name a kind of change, so the change itself takes their place. */
export const yieldsToNews = ({ key }: { readonly key: string }): boolean =>
  ["exposed", "breach", "seal", "stocked", "setUp"].includes(key);

/** The news of two operations that share an entry. An amount goes from where the first found it. */
export function joinedNews(first: readonly News[] = [], next: readonly News[] = []): News[] | undefined {
  const about = ({ names }: News) => JSON.stringify(names);
  const amountOf = ({ key, words }: Phrase) => key === "amount" && JSON.stringify(words?.label);
  const joined = next.map((item) => {
    const old = first.find((each) => about(each) === about(item))?.phrases ?? [];
    const phrases = item.phrases.map((phrase) => {
      const before = old.find((each) => amountOf(each) && amountOf(each) === amountOf(phrase))?.words?.before;
      return before === undefined ? phrase : { ...phrase, words: { ...phrase.words, before } };
    });
    const kept = old.filter(
      (each) => !phrases.some((phrase) => same(amountOf(phrase) || phrase, amountOf(each) || each)),
    );
    return { ...item, phrases: [...kept, ...phrases] };
  });
  const all = [...first.filter((each) => !next.some((item) => about(item) === about(each))), ...joined];
  return all.length ? all.slice(0, ITEMS_KEPT) : undefined;
}

function setTo(field: Field, value: Value): Phrase {
  const label = labelOf(field);
  if (typeof value === "boolean") return { key: "began", words: { label } };
  return { key: field.kind === "span" ? "every" : "set", words: { label, value: valueWord(field, value) } };
}

/** How conditions differ, with the loss or return of air first. */
export function conditionPhrases(rules: RuleSet, before: Values, after: Values): Phrase[] {
  const harmful = inForce(rules, after);
  const wasHarmful = inForce(rules, before);
  const isVented = isAirless(rules, after) && !isAirless(rules, before);
  const isSealed = isAirless(rules, before) && !harmful.some(({ id }) => id in rules.airless);
  const air: Phrase[] = isVented ? [{ key: "vented" }] : isSealed ? [{ key: "sealed" }] : [];
  const changed = rules.conditions.filter(({ id }) => before[id] !== after[id] && !(air.length && id in rules.airless));
  const begun = changed.flatMap((condition) => {
    const value = after[condition.id];
    return value !== undefined && harmful.includes(condition) ? setTo(condition, value) : [];
  });
  const ended = changed
    .filter((condition) => !harmful.includes(condition) && (wasHarmful.includes(condition) || condition.id in after))
    .map((condition): Phrase => ({ key: "ended", words: { label: labelOf(condition) } }));
  return [...air, ...begun, ...ended];
}
