import * as v from "valibot";
import { readSnapshot } from "../../app/reading/read-snapshot.js";
import { data, type Data } from "../../app/storage/schemas.js";
import { masked, mayKnowFigures } from "../../app/visibility.js";
import { parseRequest } from "../../app/world/command.js";
import { isOwner } from "../../app/world/snapshot.js";
import { Refusal } from "../../core/refusal.js";
import { request } from "../connection.js";
import { outlookFor } from "../forecast.js";
import { table } from "../table.js";
import { explainedLater, option, uuidOf, type Target } from "./calls.js";

/** A player learns of their own actors only, and of none on a scene that hides anything. */
export const forecast = (seconds: number | string, options?: { place?: Target; stock?: Data }) =>
  explainedLater(async () => {
    const given = option(["place", "stock"], options);
    if (Object.keys(given).length && !game.user.isGM) throw new Refusal("gmOnly");
    const place = given.place === undefined ? undefined : uuidOf(given.place, "place");
    const { stock } = parseRequest(v.object({ stock: v.optional(data) }), given);
    if (game.users.activeGM) await request({ type: "catchUp" });
    const snapshot = readSnapshot(table, { reach: "map", named: place ? [place] : [] });
    const bearing = snapshot.rules.conditions.map(({ id }) => id);
    const isTheirs = (uuid: string) =>
      isOwner(snapshot, game.user, uuid) && mayKnowFigures(snapshot, game.user, uuid, bearing);
    const outlooks = await outlookFor(snapshot, seconds, { place, stock }).catch((error: unknown) => {
      throw error instanceof Refusal ? masked(snapshot, game.user, error) : error;
    });
    return outlooks
      .filter(({ uuid }) => isTheirs(uuid))
      .map(({ curve: _, firsts: __, ...outlook }) => ({ ...outlook, expectedDose: outlook.meters.dose ?? null }));
  });
