import { sends } from "../../app/commands/index.js";
import { clockNow, type Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import { draw } from "../kit/templates.js";
import { libraryView } from "../library/view.js";
import { controlsView, stateView } from "../ships/panel.js";
import { vehicleView } from "../vehicles/view.js";
import { alertsView } from "./alerts.js";
import type { Forecaster } from "./forecaster.js";
import { historyView } from "./history.js";
import { dyingRows, peopleView, rowsInPlay } from "./people.js";
import { placesView } from "./places.js";
import { spendBackdating, type ConsoleState } from "./state.js";
import { countsSupplies, suppliesView } from "./supplies.js";
import { timeView } from "./time.js";

type Tab = (snapshot: Snapshot, state: ConsoleState) => string;

const ownTab = (id: string, view: (snapshot: Snapshot, state: ConsoleState) => unknown): [string, Tab] => [
  id,
  (snapshot, state) => draw(`console/${id}`, { state, view: view(snapshot, state) }),
];

const tabsOf = (snapshot: Snapshot) =>
  new Map([
    ownTab("people", peopleView),
    ownTab("places", placesView),
    ...(countsSupplies(snapshot) || snapshot.rules.hazardKit ? [ownTab("supplies", suppliesView)] : []),
    ownTab("vehicles", vehiclesView),
    ...(currentGame().consoleTabs ?? []).map((tab): [string, Tab] => [tab.id, (now) => tab.draw(now)]),
    ownTab("library", libraryView),
    ownTab("history", historyView),
  ]);

export function drawConsole(snapshot: Snapshot, state: ConsoleState, forecaster: Forecaster): string {
  spendBackdating(state, snapshot);
  const tabs = tabsOf(snapshot);
  const tab = tabs.has(state.tab) ? state.tab : "people";
  if (state.forecasting === "uncounted" && !clockNow(snapshot).uncounted) state.forecasting = null;
  if (!state.forecasting) forecaster.stop();
  return draw("console/console", {
    state,
    alerts: alertsView(snapshot),
    time: { ...timeView(snapshot), forecasting: state.forecasting === "span" },
    forecast: state.forecasting && forecaster.view(snapshot, state),
    secret: {
      on: snapshot.secret,
      label: t("console.secret"),
      send: sends({ type: "keepSecret", secret: !snapshot.secret }),
    },
    tabs: [...tabs.keys()].map((id) => ({ label: t(`console.tab.${id}`), pressed: id === tab, change: { tab: id } })),
    toggleAll: (tab === "people" || tab === "places") && { showAll: !state.showAll },
    // The dying stay in sight on every tab.
    dying: !state.compact && tab !== "people" && dyingRows(snapshot, state),
    rows: state.compact && rowsInPlay(snapshot, state),
    newest: (state.compact || tab !== "history") && historyView(snapshot)[0],
    page: !state.compact && tabs.get(tab)?.(snapshot, state),
  });
}

/** For `templates/console/vehicles.hbs`: every vehicle, and the ships that are in play. */
export const vehiclesView = (snapshot: Snapshot) => ({
  models: Object.keys(snapshot.rules.vehicleModels ?? {}).map((id) => ({ id, label: t(`model.${id}`) })),
  vehicles: snapshot.world.vehicles.map((vehicle) => vehicleView(snapshot, vehicle)),
  ships: [...snapshot.vessels.values()].map((vessel) => {
    const place = snapshot.places.get(vessel.uuid);
    return { ...vessel, state: stateView(snapshot, vessel), controls: place && controlsView(snapshot, vessel, place) };
  }),
});
