import { readSnapshot } from "../../app/read/read-snapshot.js";
import { isOwner } from "../../app/read/snapshot.js";
import { mayKnow, SURROUNDINGS } from "../../app/read/visibility.js";
import { request } from "../connection.js";
import { outlookFor } from "../forecast.js";
import { table } from "../table.js";
import { explainedLater } from "./calls.js";

/** A player learns of their own actors only, and of none while the GM keeps hazards secret. */
export const forecast = (seconds: number | string) =>
  explainedLater(async () => {
    if (game.users.activeGM) await request({ type: "settle" });
    const snapshot = readSnapshot(table);
    const isTheirs = (uuid: string) => mayKnow(snapshot, game.user, SURROUNDINGS) && isOwner(snapshot, game.user, uuid);
    return (await outlookFor(snapshot, seconds))
      .filter(({ uuid }) => isTheirs(uuid))
      .map(({ uuid, brokenChance, deathChance, fatalChance, expectedDamage, expectedHp, expectedDose, margin }) => ({
        uuid,
        brokenChance,
        deathChance,
        fatalChance,
        expectedDamage,
        expectedHp,
        expectedDose,
        margin,
      }));
  });
