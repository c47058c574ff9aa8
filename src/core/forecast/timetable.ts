import { shiftsFor, type Shift } from "../shifts.js";

/** A shift, for the people in focus. Alike ones, such as every nightfall, share a `kind`. */
export interface Stage extends Shift {
  readonly kind: number;
}

/** Changes nothing. It brings a trial to the end of its span, so that the strikes that need no dice are counted. */
export const finish = (seconds: number): Stage => ({ after: seconds, people: {}, kind: 0 });

export function timetable(shifts: readonly Shift[], watched: readonly string[], seconds: number): Stage[] {
  const kinds = new Map<string, number>();
  return shiftsFor(shifts, watched)
    .filter(({ after }) => after <= seconds)
    .map((shift) => {
      const key = JSON.stringify(shift.people);
      const kind = kinds.get(key) ?? kinds.size + 1;
      kinds.set(key, kind);
      return { ...shift, kind };
    });
}
