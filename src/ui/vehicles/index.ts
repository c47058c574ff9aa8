import { MODULE_ID } from "../../app/module-id.js";
import { Refusal } from "../../core/refusal.js";
import { request } from "../../foundry/connection.js";
import { actorFrom, typeOf, VEHICLE_TYPE } from "../../foundry/documents.js";
import { languageKey, t } from "../../foundry/language.js";
import { personUuid } from "../../foundry/people.js";
import { fuelOf, stockPictures } from "../../foundry/vehicles.js";
import { openConsoleAt } from "../console/window.js";
import { onOpen } from "../kit/controls.js";
import { targeted } from "../targets.js";
import { VehicleSheet } from "./sheet.js";

export { aboard } from "./aboard.js";

/** A token cannot be dragged off the canvas. Vehicles among the selected are passed over, unless there is nobody else. */
function boardSelected(vehicle: string) {
  const actors = (canvas.tokens?.controlled ?? []).flatMap((token) => token.actor ?? []);
  const people = actors.filter((actor) => typeOf(actor) !== VEHICLE_TYPE);
  if (!actors.length) throw new Refusal("selectTokens");
  return request({ type: "board", vehicle, targets: (people.length ? people : actors).map(personUuid) });
}

function applyModel({ uuid, model }: { uuid: string; model: string }) {
  const pictures = stockPictures(actorFrom(uuid) ?? {});
  return request({ type: "takeModel", vehicle: uuid, model, fuel: fuelOf(model), pictures });
}

export function registerVehicleSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, MODULE_ID, VehicleSheet, {
    types: [VEHICLE_TYPE],
    makeDefault: true,
    label: languageKey("vehicle.sheet"),
  });
}

export function registerVehicleControls(): void {
  onOpen("board", (call: { vehicle?: string; targets: string[] }) =>
    request({ type: "board", ...call, vehicle: call.vehicle ?? targeted() }),
  );
  onOpen("boardSelected", boardSelected);
  onOpen("model", applyModel);
}

/** New vehicle stands beside Foundry's own Create Actor. */
export function registerDirectoryButton(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const actions = element.querySelector(".header-actions");
    if (!game.user.isGM || !actions || actions.querySelector(".hh-new-vehicle")) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "hh-new-vehicle",
      textContent: t("console.newVehicle"),
    });
    button.addEventListener("click", () => void openConsoleAt("vehicles"));
    actions.append(button);
  });
}
