import type { Snapshot } from "../../app/world/snapshot.js";

/** What the GM has chosen or typed in the console. It is this window's own, and only `compact` outlasts a reload. */
export interface ConsoleState {
  tab: string;
  /** The span to pass or forecast, as typed. */
  span: string;
  /** The time whose forecast is open. */
  forecasting: "span" | "uncounted" | null;
  /** The place that the forecast of a span puts the party in, if any, and by supply the stock that it gives them, as typed. */
  forecastOf: string;
  stock: Readonly<Record<string, string>>;
  /** How long ago the next condition began, as typed. */
  since: string;
  /** The newest change of conditions. A backdating is used up by the next. */
  lastExposure?: string;
  selected: readonly string[];
  /** The place whose conditions are unfolded. */
  editing: string | null;
  /** Also lists the people and scenes that nothing is happening to. */
  showAll: boolean;
  /** A narrow window beside the map, with only the time controls and those in play. */
  compact: boolean;
}

export const initialState = (): ConsoleState => ({
  tab: "people",
  span: "",
  forecasting: null,
  forecastOf: "",
  stock: {},
  since: "",
  selected: [],
  editing: null,
  showAll: false,
  compact: false,
});

/** A backdating is meant for the people or the place in hand, and must not slip onto the next. */
export function changeState(state: ConsoleState, changes: Partial<ConsoleState>): void {
  const movedOn = ["tab", "selected", "editing"].some((key) => key in changes);
  Object.assign(state, movedOn && { since: "" }, changes);
}

export function spendBackdating(state: ConsoleState, { head }: Snapshot): void {
  const newest = head.history.findLast(({ title }) => title.key === "exposed")?.id;
  if (newest !== state.lastExposure) Object.assign(state, { since: "", lastExposure: newest });
}
