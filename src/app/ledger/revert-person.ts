import { encodeFlag } from "../storage/format.js";
import { same } from "../same.js";
import type { Data } from "../ports.js";
import { decodePerson, NOTHING_STORED, type SavedPerson } from "../storage/person.js";

const isRecord = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `now`, with whatever differs between `before` and `after` put back. */
function revert(before: unknown, after: unknown, now: unknown): unknown {
  if (same(before, after)) return now;
  if (!isRecord(before) || !isRecord(after) || !isRecord(now)) return before;
  const keys = Object.keys({ ...before, ...now });
  return Object.fromEntries(keys.map((key) => [key, revert(before[key], after[key], now[key])]));
}

/** A timer is put back whole or not at all, and each on its own. */
const timersOf = ({ body }: Pick<SavedPerson, "body">) =>
  Object.fromEntries(body.timers.map((timer) => [`${timer.hazard} ${timer.subject}`, [timer]]));

/** The flag that undoes one operation's change to a person, and keeps what has been written since. */
export function revertPerson(beforeFlag: unknown, afterFlag: unknown, nowFlag: string, name: string): string {
  const [after, now] = [decodePerson(afterFlag, name), decodePerson(nowFlag, name)];
  const before = { ...(beforeFlag === null ? NOTHING_STORED : decodePerson(beforeFlag, name)), origin: now.origin };
  const reverted = revert(before, after, now) as SavedPerson;
  const timers = Object.values(revert(timersOf(before), timersOf(after), timersOf(now)) as Data)
    .flat()
    .filter(Boolean);
  return encodeFlag({ ...reverted, origin: now.origin, body: { ...reverted.body, timers } });
}
