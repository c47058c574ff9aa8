// Chooses the demo that suits the system and the address.
export async function furnish() {
  const coriolis = sandbox.query.has("campaign") ? "./campaign.js" : "./coriolis.js";
  const demo = await import(game.system.id === "yzecoriolis" ? coriolis : "./exp.js");
  await demo.furnish();
}
