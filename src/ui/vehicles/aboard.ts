import { areTogether } from "../../app/presence/whereabouts.js";
import { knows } from "../../app/visibility.js";
import { isWrecked } from "../../core/vehicle.js";
import { vehicleOf } from "../../core/world.js";
import { signed, t } from "../../foundry/language.js";
import type { PanelSection } from "../../plugins/game.js";
import { owns } from "../actions.js";
import { draw } from "../kit/templates.js";
import { rateUnits } from "../moves.js";
import { seatViews, vehicleView } from "./view.js";

/** The vehicle that a person is in. On foot, it offers the party's vehicles that are at hand, and the targeted one. */
export const aboard: PanelSection = (snapshot, { uuid }) => {
  const vehicle = vehicleOf(snapshot.world, uuid);
  if (vehicle) {
    const view = vehicleView(snapshot, vehicle);
    return draw("vehicles/aboard", {
      ...view,
      gearBonus: signed(vehicle.gearBonus),
      movement: t(isWrecked(vehicle) ? "vehicle.stranded" : "vehicle.movement", {
        distance: vehicle.movementRate,
        units: rateUnits(canvas?.scene ?? game.scenes.active),
      }),
      driving: vehicle.driver === uuid && view.driving,
      seat: seatViews(snapshot, vehicle).find((seat) => seat.uuid === uuid),
    });
  }
  const known = snapshot.world.vehicles.flatMap((each) => {
    const actor = snapshot.actors.get(each.uuid);
    if (!actor || !knows(snapshot, game.user, actor)) return [];
    const ofParty = actor.owners.length > 0 || each.occupants.some((id) => snapshot.actors.get(id)?.isPlayer);
    return { actor, isOffered: ofParty && (game.user.isGM || areTogether(snapshot, each.uuid, uuid)) };
  });
  if (!known.length || !owns(snapshot, uuid)) return "";
  const button = (label: string, id?: string) => ({ label, open: "board", call: { vehicle: id, targets: [uuid] } });
  const buttons = [
    ...known
      .filter(({ isOffered }) => isOffered)
      .map(({ actor }) => button(t("vehicle.board", { name: actor.name }), actor.uuid)),
    button(t("vehicle.boardTargeted")),
  ];
  return draw("vehicles/aboard", { buttons });
};
