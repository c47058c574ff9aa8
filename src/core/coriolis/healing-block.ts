import { healingStoppedBy } from "../own/kit.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";

/** Coriolis, Thirst and Hunger: neither damage nor critical injuries heal meanwhile. */
export function healingBlock(person: Person): Word | undefined {
  const { conditions } = person;
  if (conditions.thirst) return { key: "field.thirst" };
  return conditions.hunger ? { key: "field.hunger" } : healingStoppedBy(person);
}

/** For a hazard that `healingBlock` stops. */
export const HEALS = { heals: true, bearing: ["thirst", "hunger"] } as const;
