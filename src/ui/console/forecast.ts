import { readSpanAhead } from "../../app/clock/commands.js";
import { asTimeBegins } from "../../app/clock/pass.js";
import { placesAround, schedulesInPlay } from "../../app/schedules/ahead.js";
import { jumpTo } from "../../app/schedules/play.js";
import { Draft } from "../../app/world/draft.js";
import { actorAt, clockNow, type Snapshot } from "../../app/world/snapshot.js";
import { seededDice } from "../../core/dice.js";
import { CURVE_POINTS, type Outlook } from "../../core/forecast.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import type { Meter } from "../../core/rules.js";
import { firstDueAt } from "../../core/timers.js";
import { FUEL } from "../../core/vehicles/journey.js";
import { personIn } from "../../core/world.js";
import { outlookFor } from "../../foundry/forecast.js";
import { explain, say, spanText, t } from "../../foundry/language.js";
import { marksOf } from "../schedule/marks.js";

/** A running clock brings a new forecast once it has used up this share of the span. */
const DRIFT = 0.01;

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

function scheduledAround(snapshot: Snapshot, uuid: string) {
  const around = placesAround(snapshot, actorAt(snapshot, uuid));
  return around.flatMap((each) => snapshot.places.get(each) ?? []).filter(({ enabled }) => enabled);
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
      outlook.brokenChance + outlook.fatalChance + outlook.expectedDamage > 0 || snapshot.rules.meters.some(worsens),
    broken: percent(outlook.brokenChance),
    dead: percent(outlook.deathChance),
    atRisk: outlook.brokenChance >= 0.5,
    margin: margin > 0 && t("forecast.margin", { points: Math.ceil(margin * 100) }),
    fatal: percent(outlook.fatalChance),
    hp: tenths(outlook.expectedHp),
    maxHp: person.maxHp,
    meters: meters.map(({ id }) => (id in outlook.meters ? tenths(outlook.meters[id] ?? 0) : "")),
    marks: marksOf(snapshot, scheduledAround(snapshot, person.uuid), seconds, CURVE_POINTS),
    points: curve.map((chance, point) => `${point},${(1 - chance).toFixed(3)}`).join(" "),
    chart: quarters.join(", "),
    notes: shortages(snapshot, outlook, seconds),
  };
}

/** Those in most danger first, and those in none on one line. */
function answerView(snapshot: Snapshot, outlooks: readonly Outlook[], seconds: number) {
  // A meter has a column if it is worth showing for someone now, or will change for someone.
  const meters = snapshot.rules.meters.filter((meter) =>
    outlooks.some(({ uuid, meters: { [meter.id]: end } }) => {
      const person = personIn(snapshot.world, uuid);
      return end !== meter.of(person) || meter.reading?.(person);
    }),
  );
  const rows = outlooks
    .toSorted((a, b) => b.brokenChance - a.brokenChance)
    .map((each) => rowView(snapshot, each, seconds, meters));
  const quiet = rows.filter(({ harmed, notes }) => !harmed && !notes.length);
  return {
    span: spanText(seconds),
    width: CURVE_POINTS,
    // Games without such injuries, and spans that bring none, need no column for them.
    showsFatal: outlooks.some(({ fatalChance }) => fatalChance > 0),
    meters: meters.map(({ id }) => t(`meter.${id}`)),
    events: [...new Set(rows.flatMap(({ marks }) => marks.events.map(({ text }) => text)))],
    rows: rows.filter((row) => !quiet.includes(row)),
    unharmed: quiet.map(({ name }) => name).join(", "),
  };
}

/** The uncounted time has the days and nights of the span that ends now. */
function startingAt(now: Snapshot, worldTime: number): Snapshot {
  const draft = new Draft(asTimeBegins(now), seededDice(0));
  jumpTo(draft, worldTime);
  return { ...draft.snapshot, worldTime };
}

/** Keeps one forecast in step with the typed span and the world. The last answer stays up until the next is ready. */
export class Forecaster {
  #question = "";
  #at = 0;
  #seconds = 0;
  #running: AbortController | null = null;
  #answer: object = {};

  constructor(readonly onAnswer: () => void) {}

  isStale(worldTime: number): boolean {
    return this.#question !== "" && Math.abs(worldTime - this.#at) > this.#seconds * DRIFT;
  }

  stop(): void {
    this.#running?.abort();
    [this.#question, this.#running, this.#answer] = ["", null, {}];
  }

  /** For `templates/console/forecast.hbs`. With no span, it is of the uncounted time. */
  view(now: Snapshot, span: string | null): object {
    const { uncounted } = clockNow(now);
    const snapshot = startingAt(now, now.worldTime - (span === null ? uncounted : 0));
    const seconds = orRefusal(() => readSpanAhead(snapshot, span ?? uncounted));
    if (seconds instanceof Refusal) {
      this.stop();
      return { problem: explain(seconds) };
    }
    const { occupied, people } = schedulesInPlay(snapshot);
    const ahead = [
      occupied,
      people.map(({ uuid }) => placesAround(snapshot, actorAt(snapshot, uuid))),
      snapshot.calendar,
      snapshot.library.hazards,
      [...snapshot.vessels.values()],
    ];
    const question = JSON.stringify([span, ahead, snapshot.rules.id, snapshot.options, { ...snapshot.world, at: 0 }]);
    if (question !== this.#question || this.isStale(now.worldTime)) {
      [this.#question, this.#at, this.#seconds] = [question, now.worldTime, seconds];
      void this.#run(snapshot, seconds);
    }
    return { ...this.#answer, isUncounted: span === null, busy: this.#running !== null };
  }

  async #run(snapshot: Snapshot, seconds: number): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const answer = await outlookFor(snapshot, seconds, signal).then(
      (outlooks) => answerView(snapshot, outlooks, seconds),
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        return { problem: explain(error) };
      },
    );
    if (signal.aborted) return;
    [this.#answer, this.#running] = [answer, null];
    this.onAnswer();
  }
}
