import { playersOwn } from "./furniture.js";

export async function furnish() {
  await Actor.create({ name: "Brindle", type: "character", ownership: playersOwn() });
}
