import { t } from "../../foundry/language.js";
import type { PersonGauges } from "./view.js";

const NEWS_MS = 10_000;

/** By person, the dangers that have been told of and still last. Undefined until the first look. */
let told: ReadonlyMap<string, readonly string[]> | undefined;
/** The dangers that began a moment ago, by `keyOf`. */
const fresh = new Map<string, ReturnType<typeof setTimeout>>();

const keyOf = (uuid: string, gauge: string) => `${uuid} ${gauge}`;

/** Notes each danger that has begun, and calls `onStale` once it is no longer news. Those found on joining are none. */
export function noteDangers(people: readonly PersonGauges[], onStale: () => void): void {
  const lasting = new Map<string, string[]>();
  for (const { uuid, gauges } of people) {
    const known = told?.get(uuid) ?? [];
    const dangers = gauges.filter(({ id, isDanger }) => isDanger || known.includes(id)).map(({ id }) => id);
    lasting.set(uuid, dangers);
    for (const id of told ? dangers.filter((each) => !known.includes(each)) : []) {
      const key = keyOf(uuid, id);
      clearTimeout(fresh.get(key));
      const timeout = setTimeout(() => {
        fresh.delete(key);
        onStale();
      }, NEWS_MS);
      fresh.set(key, timeout);
    }
  }
  told = lasting;
}

export function forgetDangers(): void {
  told = undefined;
}

/** The sentence that says which dangers they have just entered, if any. */
export function newsOf({ uuid, name, gauges }: PersonGauges): string | undefined {
  const begun = gauges.filter(({ id }) => fresh.has(keyOf(uuid, id))).map(({ label }) => label);
  return begun.length ? t("gauges.entered", { name, dangers: begun.join(", ") }) : undefined;
}
