import { readSpanAhead } from "../../app/clock/commands.js";
import { asTimeBegins, type WhatIf } from "../../app/clock/what-if.js";
import { placesAround } from "../../app/presence/whereabouts.js";
import { schedulesInPlay } from "../../app/schedules/ahead.js";
import type { Place } from "../../app/world/places.js";
import { actorAt, clockNow, type Snapshot } from "../../app/world/snapshot.js";
import { labelOf } from "../../core/fields.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { outlookFor } from "../../foundry/forecast.js";
import { explain, say, t } from "../../foundry/language.js";
import { placeName } from "../schedule/words.js";
import { answerView } from "./forecast.js";
import type { ConsoleState } from "./state.js";

/** A running clock brings a new forecast once it has used up this share of the span. */
const DRIFT = 0.01;

function whatIfView({ places, rules }: Snapshot, chosen: string, stock: ConsoleState["stock"]) {
  const all = [...places.values()];
  const option = (place: Place, label: string) => ({ value: place.uuid, label, selected: place.uuid === chosen });
  const regionsOf = ({ uuid }: Place) => all.filter(({ kind, scene }) => kind === "region" && scene === uuid);
  return {
    places: all
      .filter(({ kind }) => kind !== "region")
      .flatMap((place) => [
        option(place, placeName(place)),
        ...regionsOf(place).map((region) =>
          option(region, t("common.pair", { label: place.name, value: region.name })),
        ),
      ]),
    supplies: rules.supplies.map((supply) => ({ id: supply.id, label: say(labelOf(supply)), text: stock[supply.id] })),
  };
}

function whatIfIn({ rules }: Snapshot, { forecastOf, stock }: ConsoleState): WhatIf {
  const typed = Object.entries(stock).filter(
    ([id, text]) => text.trim() && rules.supplies.some((each) => each.id === id),
  );
  return { place: forecastOf || undefined, stock: typed.length ? Object.fromEntries(typed) : undefined };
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

  /** For `templates/console/forecast.hbs`. */
  view(now: Snapshot, state: ConsoleState): object {
    if (!now.places.has(state.forecastOf)) state.forecastOf = "";
    const isUncounted = state.forecasting === "uncounted";
    const { uncounted } = clockNow(now);
    const span = isUncounted ? uncounted : state.span;
    const whatIf = isUncounted ? { secondsAgo: uncounted } : whatIfIn(now, state);
    const read = orRefusal(() => ({ snapshot: asTimeBegins(now, whatIf), seconds: readSpanAhead(now, span) }));
    const form = isUncounted ? { isUncounted } : { whatIf: whatIfView(now, state.forecastOf, state.stock) };
    if (read instanceof Refusal) {
      this.stop();
      return { ...form, problem: explain(read) };
    }
    const { snapshot, seconds } = read;
    const { occupied, people } = schedulesInPlay(snapshot);
    const ahead = [
      occupied.map(({ uuid }) => now.places.get(uuid)),
      people.map(({ uuid }) => placesAround(snapshot, actorAt(snapshot, uuid))),
      snapshot.calendar,
      snapshot.library.hazards,
      [...snapshot.vessels.values()],
    ];
    const question = JSON.stringify([
      isUncounted || [span, whatIf],
      ahead,
      snapshot.rules.id,
      snapshot.options,
      { ...snapshot.world, at: 0 },
    ]);
    if (question !== this.#question || this.isStale(now.worldTime)) {
      [this.#question, this.#at, this.#seconds] = [question, now.worldTime, seconds];
      void this.#run((signal) =>
        outlookFor(now, seconds, whatIf, signal).then((outlooks) => answerView(snapshot, outlooks, seconds)),
      );
    }
    return { ...form, ...this.#answer, busy: this.#running !== null };
  }

  async #run(work: (signal: AbortSignal) => Promise<object>): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const answer = await work(signal).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { problem: explain(error) };
    });
    if (signal.aborted) return;
    [this.#answer, this.#running] = [answer, null];
    this.onAnswer();
  }
}
