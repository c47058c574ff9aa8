import { DAY } from "./time.js";

/** Each is far above real use. Input past one is refused by name. */
export const LIMITS = {
  spanSeconds: 36_500 * DAY,
  people: 2_000,
  diceInRoll: 1_000,
  diceInStep: 10_000_000,
  eventsInStep: 1_000_000,
  eventsInSchedule: 50,
  /** In one span, with the beginnings and ends of events that repeat. The more people there are, the fewer. */
  dawnsAndDusks: { least: 62, most: 4_000, timesPeople: 24_000 },
  passesToRest: 100,
  roundsInJump: 1_000,
  textLength: 200,
  notesLength: 2_000,
} as const;
