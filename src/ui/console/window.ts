import { MODULE_ID } from "../../app/module-id.js";
import { readHead } from "../../app/storage/ledger.js";
import { orRefusal } from "../../core/refusal.js";
import { DAY } from "../../core/time.js";
import { addBehaviour } from "../../foundry/behaviour.js";
import { dateText } from "../../foundry/calendar.js";
import { actorFrom } from "../../foundry/documents.js";
import { notify, spanText, t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { createVehicle } from "../../foundry/vehicles.js";
import { onOpen } from "../kit/controls.js";
import { refreshViews, viewAbout, viewedSnapshot } from "../kit/live.js";
import { LiveWindow, MODULE_ICON, openWindow } from "../kit/window.js";
import { registerScheduleControls } from "../schedule/index.js";
import { registerAskingFirst, sendAsking } from "./ask-first.js";
import { Forecaster } from "./forecaster.js";
import { peopleOf } from "../targets.js";
import { registerGotOut } from "./got-out.js";
import { interruption } from "./history.js";
import { changeState, initialState, type ConsoleState } from "./state.js";
import { dawnText } from "./time.js";
import { drawConsole } from "./view.js";

const FULL = { width: 900, height: 720 };
/** At the left edge, clear of the scene controls. */
const COMPACT = { width: 380, height: "auto", left: 110, top: 60 } as const;

const state = initialState();
let app: LiveWindow | undefined;
const forecaster = new Forecaster(() => change({}));

function change(changes: Partial<ConsoleState>): void {
  changeState(state, changes);
  if ("compact" in changes) void game.settings.set(MODULE_ID, "compact", state.compact);
  if (!app?.rendered) return;
  refreshViews();
  if ("compact" in changes) app.setPosition(state.compact ? COMPACT : FULL);
}

function onInput({ target }: Event): void {
  const { dataset, value, checked } = target as HTMLInputElement;
  const { hhState, hhPick, hhStock } = dataset;
  if (hhStock) change({ stock: { ...state.stock, [hhStock]: value } });
  if (hhState) change({ [hhState]: value });
  if (hhPick)
    change({ selected: checked ? [...state.selected, hhPick] : state.selected.filter((uuid) => uuid !== hhPick) });
}

/** Beyond those in play: every scene, vehicle and prepared ship, the unused player characters, and with Show all the whole sidebar. */
const shownInConsole = () => [
  ...table.scenes().map(({ uuid }) => uuid),
  ...table
    .directory()
    .flatMap(({ uuid, isSynthetic, isPlayer, occupants, flags }) =>
      !isSynthetic && (isPlayer || occupants || flags.place) ? uuid : [],
    ),
  ...(state.showAll ? game.actors.map(({ uuid }) => uuid) : []),
  ...state.selected,
];

class ConsoleWindow extends LiveWindow {
  constructor() {
    const options = { id: "console", title: t("console.title"), icon: MODULE_ICON, ...FULL };
    super(
      options,
      viewAbout(shownInConsole, (snapshot) => drawConsole(snapshot, state, forecaster)),
    );
    state.compact = game.settings.get(MODULE_ID, "compact");
    this.body.classList.add("hh-console");
    this.body.addEventListener("input", onInput);
    this.body.addEventListener("submit", (event) => event.preventDefault());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    changeState(state, { selected: [], forecasting: null });
    forecaster.stop();
  }
}

/** A greeting that is open goes to the right edge and stays in front, with the console at the left. */
export async function openConsole(): Promise<void> {
  app ??= new ConsoleWindow();
  const greeting = openWindow("welcome");
  const position = app.rendered ? {} : state.compact ? COMPACT : greeting ? { left: 0 } : {};
  await app.render({ force: true, position });
  greeting?.setPosition({ left: innerWidth - greeting.element.offsetWidth });
  greeting?.bringToFront();
}

export function openConsoleAt(tab: string): Promise<unknown> {
  app ??= new ConsoleWindow();
  change({ tab, ...(state.compact && { compact: false }) });
  return openConsole();
}

export const toggleConsole = (): Promise<unknown> => (app?.rendered ? app.close() : openConsole());

const toggled = (time: ConsoleState["forecasting"]) => (state.forecasting === time ? null : time);

function selectTokens(): void {
  const selected = peopleOf(canvas?.tokens?.controlled);
  if (selected.length) change({ selected });
  else notify(t("console.noTokens"), "info");
}

/** What these read moves with the clock, which redraws nothing; so they read it when pressed. */
export function registerConsoleControls(): void {
  game.settings.register(MODULE_ID, "compact", { scope: "client", config: false, type: Boolean, default: false });
  onOpen("console", change);
  const span = () => state.span.trim() || spanText(DAY);
  onOpen("forecast", () => change({ forecasting: toggled("span"), span: span(), forecastOf: "", stock: {} }));
  onOpen("forecastPlace", (forecastOf: string) => change({ forecasting: "span", span: span(), forecastOf }));
  onOpen("morning", () => change({ since: dawnText(viewedSnapshot()) }));
  const goOn = (after: string, accept?: boolean) =>
    sendAsking({ type: "passTime", after, accept, seconds: interruption(viewedSnapshot())?.seconds ?? 0 });
  onOpen("continue", (after: string) => goOn(after));
  onOpen("acceptRest", (after: string) => goOn(after, true));
  onOpen("forecastUncounted", () => {
    change({ forecasting: toggled("uncounted") });
    return openConsole();
  });
  registerAskingFirst();
  registerGotOut();
  onOpen("newVehicle", async (model: string) => (await createVehicle(model))?.sheet?.render(true));
  onOpen("actorSheet", (uuid: string) => actorFrom(uuid)?.sheet?.render(true));
  onOpen("tokens", selectTokens);
  onOpen("addBehaviour", async (region: string) => change({ editing: (await addBehaviour(region)) ?? null }));
  registerScheduleControls();
  // Places lists the scene that is being viewed.
  Hooks.on("canvasReady", () => change({}));
  Hooks.on("updateWorldTime", (worldTime) => {
    const today = app?.body.querySelector("[data-hh-today]");
    if (today && today.textContent !== dateText(worldTime)) today.textContent = dateText(worldTime);
    // The uncounted time grows with no write, on cards as well as here.
    const isUncounted = game.user.isGM && orRefusal(() => readHead(table).shared.clock.stopped) === true;
    if (isUncounted) refreshViews();
    else if (forecaster.isStale(worldTime)) change({});
  });
}
