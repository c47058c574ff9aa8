import { readSnapshot } from "../../app/reading/read-snapshot.js";
import { isOwner } from "../../app/world/snapshot.js";
import { masked, mayKnow, SURROUNDINGS } from "../../app/visibility.js";
import { Refusal } from "../../core/refusal.js";
import { request } from "../connection.js";
import { outlookFor } from "../forecast.js";
import { table } from "../table.js";
import { explainedLater } from "./calls.js";

/** A player learns of their own actors only, and of none while the GM keeps hazards secret. */
export const forecast = (seconds: number | string) =>
  explainedLater(async () => {
    if (game.users.activeGM) await request({ type: "catchUp" });
    const snapshot = readSnapshot(table);
    const isTheirs = (uuid: string) => mayKnow(snapshot, game.user, SURROUNDINGS) && isOwner(snapshot, game.user, uuid);
    const outlooks = await outlookFor(snapshot, seconds).catch((error: unknown) => {
      throw error instanceof Refusal ? masked(snapshot, game.user, error) : error;
    });
    return outlooks
      .filter(({ uuid }) => isTheirs(uuid))
      .map(({ uuid, brokenChance, deathChance, fatalChance, expectedDamage, expectedHp, meters, margin }) => ({
        uuid,
        brokenChance,
        deathChance,
        fatalChance,
        expectedDamage,
        expectedHp,
        expectedDose: meters.dose ?? null,
        meters,
        margin,
      }));
  });
