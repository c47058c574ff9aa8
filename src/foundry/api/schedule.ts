import { readSnapshot } from "../../app/reading/read-snapshot.js";
import { timetableOf } from "../../app/schedules/plan.js";
import type { Data } from "../../app/storage/schemas.js";
import { ownerOf } from "../../app/world/snapshot.js";
import { PHASES } from "../../core/calendar.js";
import { readField } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { table } from "../table.js";
import { explained, option, send, uuidOf, type Target } from "./calls.js";

interface PlannedEvent {
  readonly in?: number | string;
  readonly for?: number | string | null;
  readonly every?: number | string | null;
  readonly byHand?: boolean;
  readonly keepsTime?: boolean;
  readonly players?: "usual" | "shown" | "hidden";
  readonly name?: string;
  readonly conditions: Data;
}

const PHASE = { id: "phase", kind: "choice", options: PHASES } as const;

export const scheduleCalls = {
  schedule: (place: Target, event: PlannedEvent) =>
    send<{ id: string }>(() => {
      const given = option(["in", "for", "every", "byHand", "keepsTime", "players", "name", "conditions"], event);
      if (given.conditions === undefined)
        throw new Refusal("required", { field: { key: "field.conditions" }, id: "conditions" });
      return { type: "schedule", target: uuidOf(place, "place"), ...given };
    }),
  startEvent: (place: Target, id: string) => send(() => ({ type: "startEvent", target: uuidOf(place, "place"), id })),
  unschedule: (place: Target, id?: string) => send(() => ({ type: "unschedule", target: uuidOf(place, "place"), id })),
  exposeDuring: (place: Target, phase: string, conditions: Data) =>
    send(() => ({
      type: "expose",
      targets: [uuidOf(place, "place")],
      when: String(readField(PHASE, phase)),
      conditions,
    })),
  scheduleOf: (target: Target) =>
    explained(() => {
      if (!game.user.isGM) throw new Refusal("gmOnly");
      const uuid = uuidOf(target, "place");
      const snapshot = readSnapshot(table, { reach: "named", named: [uuid] });
      const place = snapshot.places.get(uuid);
      if (!place) throw new Refusal("notAPlace");
      return timetableOf(snapshot, ownerOf(snapshot, place));
    }),
};
