/* eslint-disable @typescript-eslint/no-empty-object-type -- The rules fill these interfaces. */
import type { Value } from "./fields.js";

// Each rule adds its own names to these three, so that a misspelt name or a wrong value does not compile:
//
//   declare module "../names.js" {
//     interface Conditions { spores: boolean }
//     interface Stats { stamina: number }
//     interface Traits { filterMask: true }
//   }
//
// Another module's add-on writes `declare module "harsh-horizon/core"`.

/** By the id of each condition, the type of its value. */
export interface Conditions {}
export interface Stats {}
export interface Traits {}

export type ConditionId = keyof Conditions;
export type StatId = keyof Stats;
export type TraitId = keyof Traits;

/**
 * Reads one of a person's conditions or stats by an id that is known only at run time. The other way needs no help:
 * stored `Values` can be given as a person's conditions, and numbers by name as their stats.
 */
export const byId = <T extends Value>(values: Readonly<Record<string, T>>, id: string): T | undefined => values[id];
