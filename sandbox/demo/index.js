// Chooses the demo that suits the system and the address.
export async function furnish() {
  const coriolis = sandbox.query.has("campaign") ? "./campaign.js" : "./coriolis.js";
  const demo = await import({ yzecoriolis: coriolis, dnd5e: "./dnd5e.js" }[game.system.id] ?? "./exp.js");
  await demo.furnish();
}
