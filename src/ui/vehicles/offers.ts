import type { Present } from "../../app/read/snapshot.js";
import type { Section } from "../../app/cards/card.js";
import { rammerOf } from "../../core/coriolis/vehicles/impact.js";
import { findVehicle } from "../../core/seats.js";
import { findPerson } from "../../core/world.js";
import { t } from "../../foundry/language.js";
import { owns } from "../actions.js";

/** For `templates/action.hbs`. */
export function defenceOffer(present: Present, uuid: string) {
  const person = findPerson(present.world, uuid);
  const open = person && person.hp > 0 && owns(present, uuid) && rammerOf(present.world, person);
  return open ? [{ label: t("title.defend"), asks: true, open: "defend", call: uuid }] : [];
}

/** The buttons on a card's section: a target's defence, and the offer to the GM after a wreck. */
export function vehicleOffers(present: Present, { uuid, lines }: Section, isNewest: boolean, hasOpenRoll: boolean) {
  const last = lines.at(-1);
  if (last?.kind === "ramTarget") return hasOpenRoll ? defenceOffer(present, uuid) : [];
  const crewed = findVehicle(present.world, uuid)?.occupants.length;
  if (last?.kind !== "wreckedByHit" || !isNewest || !crewed || !game.user.isGM || present.rules.id !== "coriolis")
    return [];
  const call = { type: "hurtAboard", target: uuid, points: last.words?.damage };
  return [{ label: t("vehicle.hurtAboard", last.words), open: "request", call }];
}
