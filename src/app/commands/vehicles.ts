export const VEHICLE_COMMANDS = {};
