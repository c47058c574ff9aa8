import { registerVehicleType } from "../../foundry/vehicles.js";
import type { Section } from "../panel/section.js";

export const aboard: Section = () => "";

export function registerVehicles(): void {
  registerVehicleType();
}
