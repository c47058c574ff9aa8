import * as v from "valibot";
import { isBlank, type Values } from "../../core/fields.js";
import type { RuleSet } from "../../core/rules.js";
import { check, decodeFlag } from "../storage/format.js";
import { values } from "../storage/schemas.js";
import type { PlaceRecord } from "../ports.js";
import { checkConditions } from "./person.js";

/** Stands in for a UUID: the place of those with no token, and the stock of all player characters. */
export const PARTY = "party";

export interface Place {
  readonly uuid: string;
  readonly kind: "party" | "scene" | "region";
  readonly name: string;
  /** The scene that it is, or lies in. */
  readonly scene: string | null;
  readonly isActiveScene: boolean;
  readonly enabled: boolean;
  readonly conditions: Values;
  readonly topMetres: number | null;
}

const sceneSchema = v.object({ conditions: values });

export const partyPlace = (conditions: Values): Place => ({
  uuid: PARTY,
  kind: "party",
  name: "",
  scene: null,
  isActiveScene: false,
  enabled: true,
  conditions,
  topMetres: null,
});

/** The place with no conditions, which is how a damaged one counts. */
export function barePlace(record: PlaceRecord): Place {
  const { uuid, kind, name } = record;
  const bare = { ...partyPlace({}), uuid, kind, name };
  if (record.kind === "scene") return { ...bare, scene: uuid, isActiveScene: record.active };
  return { ...bare, scene: record.scene, enabled: record.enabled, topMetres: record.topMetres };
}

function storedConditions(record: PlaceRecord): Values {
  if (record.kind === "scene")
    return isBlank(record.saved) ? {} : decodeFlag(sceneSchema, record.saved, record.name).conditions;
  const filled = Object.entries(record.conditions).filter(([, value]) => !isBlank(value) && value !== false);
  return check(values, Object.fromEntries(filled), record.name);
}

export const readPlace = (rules: RuleSet, record: PlaceRecord): Place => ({
  ...barePlace(record),
  conditions: checkConditions(rules, storedConditions(record), record.name),
});
