import * as v from "valibot";
import { data, type Data } from "../../app/storage/schemas.js";
import { parseRequest } from "../../app/world/command.js";
import { named } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";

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
