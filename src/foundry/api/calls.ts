import * as v from "valibot";
import type { Command } from "../../app/commands/index.js";
import { data, type Data } from "../../app/storage/schemas.js";
import { parseRequest } from "../../app/world/command.js";
import { PARTY } from "../../app/world/places.js";
import { named } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { request } from "../connection.js";
import { explain, notify } from "../language.js";
import { personUuid } from "../people.js";
import { currentHost } from "../plugins.js";

/** What a macro may pass for a document: the document, a token of an actor, or a UUID. */
export type Target = string | { readonly uuid: string } | { readonly actor: { readonly uuid: string } | null };

export function uuidOf(target: unknown, id = "actor"): string {
  if (typeof target === "string" && named([PARTY], target)) return PARTY;
  const document: unknown = typeof target === "string" ? fromUuidSync(target, { strict: false }) : target;
  const isToken = document instanceof TokenDocument || document instanceof foundry.canvas.placeables.Token;
  const found = isToken ? document.actor : document;
  // An unlinked token of a ship stands for the ship in the sidebar.
  if (found instanceof Actor && found.isToken && currentHost().vessel?.(found as Actor.Implementation))
    return `Actor.${found.id}`;
  if (found instanceof Actor && !found.pack) return personUuid(found as Actor.Implementation);
  const { uuid } = (found ?? {}) as { uuid?: unknown };
  if (typeof uuid !== "string") throw new Refusal("notADocument", { id });
  return uuid;
}

/** A macro's author is told the field by the name that they typed, as well as in their language. */
function asError(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const { id, field } = error.words;
  if (error.code === "noGM") notify(explain(error));
  return new Error(field && typeof id === "string" ? `${id}: ${explain(error)}` : explain(error), { cause: error });
}

export function explained<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw asError(error);
  }
}

export async function explainedLater<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw asError(error);
  }
}

/** The command is built inside, so that a bad argument rejects like any other bad input. */
export const send = <T = void>(build: () => Command): Promise<T> =>
  explainedLater(async () => ((await request(build())) ?? undefined) as T);

/** A call's last argument, with the options that it takes. A misspelt one is refused, not passed over. */
export function option(names: string | readonly string[], options: unknown = {}): Data {
  const given = parseRequest(v.object({ options: data }), { options }).options;
  const known = [names].flat();
  const entries = Object.entries(given).map(([id, value]) => {
    const name = named(known, id);
    if (name === undefined) throw new Refusal("unknownField", { id, known: known.join(", ") });
    return [name, value] as const;
  });
  return Object.fromEntries(entries);
}
