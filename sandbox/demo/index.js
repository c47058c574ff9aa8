// Chooses the demo that suits the system and the address.
export async function furnish() {
  const isCoriolis = game.system.id === "yzecoriolis";
  const demo = await import(isCoriolis ? "./coriolis.js" : "./exp.js");
  await demo.furnish();
}
