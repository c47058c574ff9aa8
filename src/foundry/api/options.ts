import * as v from "valibot";
import { parseRequest } from "../../app/commands/command.js";
import { data } from "../../app/storage/schemas.js";
import type { Data } from "../../app/ports.js";
import { Refusal } from "../../core/refusal.js";

/** A call's last argument, with the one option that it takes. A misspelt one is refused, not passed over. */
export function option(name: string, options: unknown = {}): Data {
  const given = parseRequest(v.object({ options: data }), { options }).options;
  const id = Object.keys(given).find((key) => key !== name);
  if (id !== undefined) throw new Refusal("unknownField", { id, known: name });
  return given;
}
