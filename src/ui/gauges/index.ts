// A player's display of their characters' dangers. It is on the page only while it has something to show.
import { MODULE_ID } from "../../app/module-id.js";
import { readSnapshot } from "../../app/reading/read-snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { languageKey, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { listen } from "../kit/controls.js";
import { tickCountdowns } from "../kit/countdown.js";
import { onRefresh, shownHead } from "../kit/live.js";
import { paint } from "../kit/paint.js";
import { draw } from "../kit/templates.js";
import { shownEvents } from "../schedule/running.js";
import { forgetDangers, newsOf, noteDangers } from "./announce.js";
import { makeMovable } from "./position.js";
import { gaugeViews, worthShowing, type PersonGauges } from "./view.js";

let display: HTMLElement | undefined;

function createDisplay(): HTMLElement {
  const element = Object.assign(document.createElement("aside"), {
    className: "hh hh-gauges",
    ariaLabel: t("gauges.title"),
  });
  paint(element, draw("gauges", { people: [] }));
  listen(element, redrawGauges);
  makeMovable(element, element.querySelector(".hh-gauges-handle") ?? element);
  return element;
}

function show(people: readonly PersonGauges[], events: readonly object[] = []): void {
  if (!people.length && !events.length) return display?.remove();
  display ??= createDisplay();
  paint(
    display,
    draw("gauges", {
      events,
      people: people.map((person) => ({ ...person, gauges: worthShowing(person.gauges), news: newsOf(person) })),
    }),
  );
  if (!display.isConnected) document.body.append(display);
}

function redrawGauges(): void {
  // The GM has the console.
  if (!game.ready || game.user.isGM || !game.settings.get(MODULE_ID, "gauges")) {
    forgetDangers();
    return show([]);
  }
  // Only those in play are read, and not the map. Data that cannot be read is reported by the writer.
  const snapshot = orRefusal(() => readSnapshot(table, { reach: "play", head: shownHead() }));
  if (snapshot instanceof Refusal) return show([]);
  const people = orRefusal(() => gaugeViews(snapshot));
  if (people instanceof Refusal) return show([]);
  noteDangers(people, redrawGauges);
  show(people, shownEvents(snapshot));
}

/** A tick reads nothing. */
export function tickGauges(worldTime: number): void {
  if (display?.isConnected) tickCountdowns(display, worldTime);
}

export function registerGauges(): void {
  game.settings.register(MODULE_ID, "gauges", {
    name: languageKey("setting.gauges.name"),
    hint: languageKey("setting.gauges.hint"),
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: redrawGauges,
  });
  game.settings.register(MODULE_ID, "gaugesAt", { scope: "client", config: false, type: Object, default: {} });
  onRefresh(redrawGauges);
}
