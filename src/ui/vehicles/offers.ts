import type { Snapshot } from "../../app/read/snapshot.js";
import type { Section } from "../../app/cards/card.js";
import { rammerOf } from "../../core/coriolis/vehicles/impact.js";
import { findVehicle } from "../../core/seats.js";
import { findPerson } from "../../core/world.js";
import { t } from "../../foundry/language.js";
import { owns } from "../actions.js";

/** For `templates/action.hbs`. */
export function defenceOffer(snapshot: Snapshot, uuid: string) {
  const person = findPerson(snapshot.world, uuid);
  const open = person && person.hp > 0 && owns(snapshot, uuid) && rammerOf(snapshot.world, person);
  return open ? [{ label: t("title.defend"), asks: true, open: "defend", call: uuid }] : [];
}

/** The buttons on a card's section: a target's defence, and the offer to the GM after a wreck. */
export function vehicleOffers(snapshot: Snapshot, { uuid, lines }: Section, isNewest: boolean, hasOpenRoll: boolean) {
  const last = lines.at(-1);
  if (last?.kind === "ramTarget") return hasOpenRoll ? defenceOffer(snapshot, uuid) : [];
  const crewed = findVehicle(snapshot.world, uuid)?.occupants.length;
  if (last?.kind !== "wreckedByHit" || !isNewest || !crewed || !game.user.isGM || snapshot.rules.id !== "coriolis")
    return [];
  const call = { type: "hurtAboard", target: uuid, points: last.words?.damage };
  return [{ label: t("vehicle.hurtAboard", last.words), open: "request", call }];
}
