import { Refusal } from "../../core/refusal.js";
import type { Ports } from "../ports.js";
import type { Head, Operation } from "../storage/ledger.js";
import { NotWriter } from "./lease.js";

const ATTEMPTS = 3;
const RETRY_MS = 250;

/** Tries a few times, and then logs the error and throws `writeFailed`. */
export async function persist<T>(ports: Ports, write: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (error instanceof NotWriter) throw error;
      if (attempt >= ATTEMPTS) {
        ports.log(error);
        throw new Refusal("writeFailed", { reason: error instanceof Error ? error.message : String(error) });
      }
      await ports.wire.wait(RETRY_MS * attempt);
    }
  }
}

/** Writes while `isDue`. An error is tried again a few times, and a silent refusal is not. Resolves to whether it took. */
export async function attempt(ports: Ports, isDue: () => boolean, write: () => Promise<void>): Promise<boolean> {
  try {
    await persist(ports, async () => isDue() && write());
  } catch (error) {
    if (error instanceof NotWriter) throw error;
  }
  return !isDue();
}

const countOf = (saved: { readonly count?: unknown; readonly head?: { readonly count?: unknown } }) =>
  Number((saved.head ?? saved).count ?? -1);

export async function saveSetting({ table, store }: Ports, key: string, data: Operation | Head): Promise<void> {
  await store.save(key, data);
  if (countOf(table.saved(key)) < countOf(data)) throw new Error(`the setting ${key} was not stored`);
}
