import * as v from "valibot";
import { flagPath } from "../module-id.js";
import { data, finite } from "./schemas.js";

const about = { uuid: v.string(), name: v.string() };

const position = v.object({ x: finite, y: finite, elevation: finite });

const fieldChangeSchema = v.object({
  kind: v.literal("field"),
  ...about,
  path: v.string(),
  /** The language key that names it if someone else changes it. Null for what only the module writes. */
  label: v.nullable(v.string()),
  /** The value is a form's, and is left behind when its token is turned back. */
  ofForm: v.optional(v.boolean()),
  before: v.unknown(),
  after: v.unknown(),
});

const moveChangeSchema = v.object({
  kind: v.literal("move"),
  ...about,
  /** Walls stop a walk, and not a jump. One that a user has `made` already is recorded so that Undo can put it back. */
  how: v.picklist(["walk", "jump", "made"]),
  before: position,
  after: position,
});

const badgeChangeSchema = v.object({
  kind: v.literal("badge"),
  ...about,
  id: v.string(),
  before: v.boolean(),
  after: v.boolean(),
});

/** The kinds of change that an operation with no entry in History can make. */
export const quietChangeSchema = v.variant("kind", [fieldChangeSchema, moveChangeSchema, badgeChangeSchema]);

export const changeSchema = v.variant("kind", [
  fieldChangeSchema,
  moveChangeSchema,
  v.object({ kind: v.literal("item"), ...about, id: v.string(), before: v.nullable(data), after: v.nullable(data) }),
  badgeChangeSchema,
  v.object({
    kind: v.literal("library"),
    game: v.string(),
    list: v.picklist(["hazards", "supplies", "presets"]),
    /** Names one entry among all games and lists. */
    id: v.string(),
    /** Where it goes if it is not there. */
    index: finite,
    before: v.nullable(data),
    after: v.nullable(data),
  }),
  v.object({ kind: v.literal("time"), before: finite, after: finite }),
  v.object({ kind: v.literal("card"), id: v.string(), before: v.nullable(v.string()), after: v.string() }),
]);

/** One difference, with both of its sides, so that it can be applied again or turned round. */
export type Change = v.InferOutput<typeof changeSchema>;
export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;

export const ofKind = <Kind extends Change["kind"]>(changes: readonly Change[], kind: Kind): ChangeOf<Kind>[] =>
  changes.filter((change): change is ChangeOf<Kind> => change.kind === kind);

/** Two changes with one key are to the same thing. */
export const keyOf = (change: Change | Pick<ChangeOf<"field">, "kind" | "uuid" | "path">): string =>
  [change.kind, "uuid" in change && change.uuid, "path" in change && change.path, "id" in change && change.id].join(
    " ",
  );

/** A write that only gives an unlinked token its own copy of its hit points. */
export const isPin = ({ before, after }: ChangeOf<"field">): boolean => typeof after === "number" && before === after;

/** Stands for Foundry's own dead status among the badges. */
export const DEAD_STATUS = "defeated";

export const CARD_PATH = flagPath("card");

export const itemUuid = (actor: string, id: string): string => `${actor}.Item.${id}`;
export const cardUuid = (id: string): string => `ChatMessage.${id}`;
export const userUuid = (id: string): string => `User.${id}`;
