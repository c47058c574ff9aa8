import { sends } from "../../app/commands/index.js";
import { areTogether, tetheredTo, vesselAboard, whereabouts } from "../../app/presence/whereabouts.js";
import { knows, nameFor } from "../../app/visibility.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { vehicleOf } from "../../core/world.js";
import { t } from "../../foundry/language.js";
import type { PanelSection } from "../../plugins/game.js";
import { owns } from "../actions.js";
import { draw } from "../kit/templates.js";
import { stateView } from "./panel.js";

const boarding = (label: string, vehicle: string, uuid: string) => ({
  label,
  send: sends({ type: "board", vehicle, targets: [uuid] }),
});

function withinReach(snapshot: Snapshot, uuid: string) {
  return [...snapshot.vessels.values()]
    .filter(
      (each) => areTogether(snapshot, uuid, each.uuid) && knows(snapshot, game.user, actorAt(snapshot, each.uuid)),
    )
    .map((each) => boarding(t("ship.board", { name: each.name }), each.uuid, uuid));
}

/** The ship that a person is inside or beside, with the way out and in. */
export const aboardShip: PanelSection = (snapshot, { uuid }) => {
  const inside = vesselAboard(snapshot, uuid);
  const vessel = inside ?? tetheredTo(snapshot, uuid);
  const mayMove = owns(snapshot, uuid) && !vehicleOf(snapshot.world, uuid);
  if (!vessel) {
    const buttons = mayMove ? withinReach(snapshot, uuid) : [];
    return buttons.length ? draw("ships/aboard", { title: t("ship.kind"), buttons }) : "";
  }
  const move = inside
    ? { label: t("ship.leave"), send: sends({ type: "leave", target: uuid }) }
    : boarding(t("ship.comeBack"), vessel.uuid, uuid);
  return draw("ships/aboard", {
    title: t(inside ? "vehicle.aboard" : "ship.spacewalk", { name: nameFor(snapshot, game.user, vessel.uuid) }),
    state: stateView(snapshot, vessel, inside && whereabouts(snapshot, actorAt(snapshot, uuid))),
    buttons: mayMove ? [move] : [],
  });
};
