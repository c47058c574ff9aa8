import { request } from "../../foundry/connection.js";
import { currentHost } from "../../foundry/plugins.js";
import { onOpen } from "../kit/controls.js";

export { aboardShip } from "./aboard.js";
export { shipView } from "./panel.js";

/** The crew are looked for in the whole sidebar, and so only when the button is pressed. */
function crewAboard(vessel: string) {
  const crew = game.actors.filter((actor) => currentHost().postedTo?.(actor) === vessel).map(({ uuid }) => uuid);
  return request({ type: "crewAboard", vessel, crew });
}

export const registerShipControls = (): void => onOpen("crewAboard", crewAboard);
