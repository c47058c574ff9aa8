import * as v from "valibot";
import { data, finite } from "../storage/schemas.js";

const about = { uuid: v.string(), name: v.string() };

export const changeSchema = v.variant("kind", [
  v.object({
    kind: v.literal("field"),
    ...about,
    path: v.string(),
    /** The language key that names it if someone else changes it. Null for what only the module writes. */
    label: v.nullable(v.string()),
    before: v.unknown(),
    after: v.unknown(),
  }),
  v.object({ kind: v.literal("item"), ...about, id: v.string(), before: v.nullable(data), after: v.nullable(data) }),
  v.object({ kind: v.literal("badge"), ...about, id: v.string(), before: v.boolean(), after: v.boolean() }),
  v.object({ kind: v.literal("time"), before: finite, after: finite }),
  v.object({ kind: v.literal("card"), id: v.string(), before: v.nullable(v.string()), after: v.string() }),
]);

/** One difference, with both of its sides, so that it can be applied again or turned round. */
export type Change = v.InferOutput<typeof changeSchema>;
export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;

export const ofKind = <Kind extends Change["kind"]>(changes: readonly Change[], kind: Kind): ChangeOf<Kind>[] =>
  changes.filter((change): change is ChangeOf<Kind> => change.kind === kind);

export const itemUuid = (actor: string, id: string): string => `${actor}.Item.${id}`;
export const cardUuid = (id: string): string => `ChatMessage.${id}`;
export const userUuid = (id: string): string => `User.${id}`;
