export const vehicleCalls = {};
