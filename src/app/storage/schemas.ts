import * as v from "valibot";

export const finite = v.pipe(v.number(), v.finite());
export const values = v.record(v.string(), v.union([v.boolean(), finite, v.string()]));
export const word = v.union([v.string(), finite, v.object({ key: v.string() }), v.object({ seconds: finite })]);
export const words = v.record(v.string(), word);
export const data = v.record(v.string(), v.unknown());
