// Schedules for the world in memory.
import { readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { fromNow } from "../../src/app/world/snapshot.js";
import { ANN, expose } from "./campaign.js";
import { actor, openWorld } from "./memory/cast.js";

export const PARTY = "party";
export const during = (when, target, conditions) => ({ ...expose(target, conditions), when });
export const schedule = (target, event) => ({ type: "schedule", target, ...event });

/** Ann, who is hardy and does not recover, so that her hit points count all that she has taken. */
export async function outdoors({ hp = 500, ann = {}, documents = {}, ...settings } = {}) {
  const world = await openWorld(
    { [ANN]: actor("Ann", { hp, owners: ["ann"], rules: settings.rules, ...ann }), ...documents },
    { options: { naturalRecovery: false, hazardInjuries: false }, ...settings },
  );
  const snapshot = () => readSnapshot(world.gm.table);
  return {
    ...world,
    snapshot,
    lost: () => hp - world.gm.status(ANN).hp,
    conditions: () => world.gm.status(ANN).conditions,
    eventsAt(place) {
      const now = readSnapshot(world.gm.table, { reach: "map", named: [place] });
      return fromNow(now, now.places.get(place)).schedule.events;
    },
  };
}
