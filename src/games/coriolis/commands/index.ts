import { decide } from "./decide.js";
import { VEHICLE_COMMANDS } from "./vehicles.js";

export const CORIOLIS_COMMANDS = { decide, ...VEHICLE_COMMANDS };
