import type { Snapshot } from "../../app/read/snapshot.js";
import { readErrorsOf } from "../../app/read/errors.js";
import { explain, t } from "../../foundry/language.js";
import { questionView } from "../cards/view.js";
import { decisionView } from "../rolls.js";
import { draw } from "../kit/templates.js";
import type { Forecaster } from "./forecast.js";
import { historyView } from "./history.js";
import { peopleView } from "./people.js";
import { placesView } from "./places.js";
import type { ConsoleState } from "./state.js";
import { countsSupplies, suppliesView } from "./supplies.js";
import { timeView } from "./time.js";

const TABS = { people: peopleView, places: placesView, supplies: suppliesView, history: historyView };

/** What waits for the GM. */
function alertsView(snapshot: Snapshot) {
  const waiting = snapshot.world.people.filter(({ rolls, pausedAt }) => rolls.length && pausedAt === null);
  return {
    question: questionView(snapshot),
    troubles: [...readErrorsOf(snapshot)].map(([uuid, trouble]) => ({
      text: explain(trouble),
      person: snapshot.actors.get(uuid)?.kind === "person" && uuid,
    })),
    rolls: waiting.map((person) => ({
      uuid: person.uuid,
      name: person.name,
      decision: decisionView(snapshot, person),
    })),
    acceptAll: waiting.length > 1 && { type: "decide", targets: waiting.map(({ uuid }) => uuid), choice: "accept" },
  };
}

export function drawConsole(snapshot: Snapshot, state: ConsoleState, forecaster: Forecaster): string {
  const tabs = Object.keys(TABS).filter((id) => id !== "supplies" || countsSupplies(snapshot));
  const tab = tabs.includes(state.tab) ? state.tab : "people";
  if (!state.forecasting) forecaster.stop();
  return draw("console/console", {
    state,
    alerts: alertsView(snapshot),
    time: timeView(snapshot),
    forecast: state.forecasting && forecaster.view(snapshot, state.span),
    secret: { on: snapshot.secret, label: t("console.secret"), send: { type: "keepSecret", secret: !snapshot.secret } },
    tabs: tabs.map((id) => ({ label: t(`console.tab.${id}`), pressed: id === tab, change: { tab: id } })),
    toggleAll: (tab === "people" || tab === "places") && { showAll: !state.showAll },
    newest: tab !== "history" && historyView(snapshot)[0],
    page: draw(`console/${tab}`, { state, view: TABS[tab](snapshot, state) }),
  });
}
