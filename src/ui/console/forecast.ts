import { placesAround, whereabouts } from "../../app/presence/whereabouts.js";
import type { Place } from "../../app/world/places.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { CURVE_POINTS, type Outlook } from "../../core/forecast.js";
import type { Meter } from "../../core/rules.js";
import { firstDueAt } from "../../core/timers.js";
import { FUEL } from "../../core/vehicles/journey.js";
import { personIn } from "../../core/world.js";
import { say, spanText, t } from "../../foundry/language.js";
import { listText } from "../cards/words.js";
import { marksOf } from "../schedule/marks.js";
import { eventName, placeName } from "../schedule/words.js";

/** Only what is certain is shown as 0 or 100. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return t("forecast.under", { percent: 1 });
  return whole === 100 && chance < 1 ? t("forecast.over", { percent: 99 }) : t("forecast.percent", { percent: whole });
}

/** When water, food, fuel and oxygen run out, where that is within the span. */
function shortages(snapshot: Snapshot, { uuid, firsts }: Outlook, seconds: number): string[] {
  const { world } = snapshot;
  const person = personIn(world, uuid);
  const fuelOut = firstDueAt(person, ({ hazard }) => hazard === FUEL) - world.at;
  const oxygen = firstDueAt(person, ({ hazard }) => hazard === "oxygen") - world.at;
  return Object.entries({ ...firsts, fuelOut, outOfAir: oxygen })
    .filter(([, after]) => after <= seconds)
    .map(([kind, after]) => t(`forecast.${kind}`, { time: spanText(after, 2) }));
}

const tenths = (value: number) => say(Math.round(value * 10) / 10);

function enabledAround(snapshot: Snapshot, uuid: string) {
  const around = placesAround(snapshot, actorAt(snapshot, uuid));
  return around.flatMap((each) => snapshot.places.get(each) ?? []).filter(({ enabled }) => enabled);
}

/** The scene, ship or party's place that someone is in, and the regions. */
function placesOf(snapshot: Snapshot, uuid: string): Place[] {
  const { place, spots } = whereabouts(snapshot, actorAt(snapshot, uuid));
  return [place, ...spots.flatMap(({ behaviours }) => behaviours)].flatMap((each) => snapshot.places.get(each) ?? []);
}

function rowView(snapshot: Snapshot, outlook: Outlook, seconds: number, meters: readonly Meter[]) {
  const { curve, margin } = outlook;
  const quarters = [1, 2, 3, 4].map((quarter) =>
    t("forecast.by", {
      chance: percent(curve[(CURVE_POINTS * quarter) / 4] ?? 0),
      time: spanText((seconds * quarter) / 4, 2),
    }),
  );
  const person = personIn(snapshot.world, outlook.uuid);
  const worsens = (meter: Meter) => {
    const change = (outlook.meters[meter.id] ?? 0) - (meter.of(person) ?? 0);
    return meter.worse === "higher" ? change > 0 : change < 0;
  };
  return {
    name: person.name,
    harmed:
      outlook.brokenChance + outlook.fatalChance + outlook.effectChance + outlook.expectedDamage > 0 ||
      snapshot.rules.meters.some(worsens),
    broken: percent(outlook.brokenChance),
    dead: percent(outlook.deathChance),
    atRisk: outlook.brokenChance >= 0.5,
    margin: margin > 0 && t("forecast.margin", { points: Math.ceil(margin * 100) }),
    fatal: percent(outlook.fatalChance),
    effect: percent(outlook.effectChance),
    hp: tenths(outlook.expectedHp),
    maxHp: person.maxHp,
    meters: meters.map(({ id }) => (id in outlook.meters ? tenths(outlook.meters[id] ?? 0) : "")),
    marks: marksOf(snapshot, enabledAround(snapshot, person.uuid), seconds, CURVE_POINTS),
    points: curve.map((chance, point) => `${point},${(1 - chance).toFixed(3)}`).join(" "),
    chart: quarters.join(", "),
    notes: shortages(snapshot, outlook, seconds),
  };
}

/** Those in most danger first, and those in none on one line. */
export function answerView(snapshot: Snapshot, outlooks: readonly Outlook[], seconds: number) {
  // A meter has a column if it will change for someone, or has counted up already.
  const meters = snapshot.rules.meters.filter((meter) =>
    outlooks.some(({ uuid, meters: { [meter.id]: end } }) => {
      const person = personIn(snapshot.world, uuid);
      return end !== meter.of(person) || (meter.worse === "higher" && Boolean(end));
    }),
  );
  const rows = outlooks
    .toSorted((a, b) => b.brokenChance - a.brokenChance)
    .map((each) => rowView(snapshot, each, seconds, meters));
  const quiet = rows.filter(({ harmed, notes }) => !harmed && !notes.length);
  const places = [...new Set(outlooks.flatMap(({ uuid }) => enabledAround(snapshot, uuid)))];
  const named = [...new Set(outlooks.flatMap(({ uuid }) => placesOf(snapshot, uuid)))];
  const waiting = places.flatMap(({ schedule }) => schedule.events.filter(({ byHand }) => byHand));
  return {
    span: spanText(seconds),
    about: t("forecast.about", { places: listText(named.map(placeName)) }),
    unstarted: waiting.length > 0 && t("forecast.unstarted", { events: listText(waiting.map(eventName)) }),
    width: CURVE_POINTS,
    // Games without such injuries, and spans that bring none, need no column for them.
    showsFatal: outlooks.some(({ fatalChance }) => fatalChance > 0),
    showsEffect: outlooks.some(({ effectChance }) => effectChance > 0),
    meters: meters.map(({ id }) => t(`meter.${id}`)),
    events: [...new Set(rows.flatMap(({ marks }) => marks.events.map(({ text }) => text)))],
    rows: rows.filter((row) => !quiet.includes(row)),
    unharmed: quiet.map(({ name }) => name).join(", "),
  };
}
