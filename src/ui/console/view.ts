import type { Snapshot } from "../../app/read/snapshot.js";
import { t } from "../../foundry/language.js";
import { draw } from "../kit/templates.js";
import { alertsView } from "./alerts.js";
import type { Forecaster } from "./forecast.js";
import { historyView } from "./history.js";
import { peopleView } from "./people.js";
import { placesView } from "./places.js";
import { spendBackdating, type ConsoleState } from "./state.js";
import { countsSupplies, suppliesView } from "./supplies.js";
import { timeView } from "./time.js";

const TABS = { people: peopleView, places: placesView, supplies: suppliesView, history: historyView };

export function drawConsole(snapshot: Snapshot, state: ConsoleState, forecaster: Forecaster): string {
  spendBackdating(state, snapshot);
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
