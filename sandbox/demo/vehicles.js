export async function furnishVehicles() {}
