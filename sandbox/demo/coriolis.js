import { coriolisPerson, playersOwn, tokenAt } from "./furniture.js";

export async function furnish() {
  const ownership = playersOwn();
  const crew = await Actor.create([
    coriolisPerson(
      "Nadira",
      "Engineer",
      [3, 4, 4, 3],
      { force: 1, dexterity: 2, pilot: 2, technology: 3 },
      { ownership },
    ),
    coriolisPerson("Tariq", "Medicurg", [3, 3, 4, 4], { medicurgy: 2, dexterity: 1 }, { ownership }),
  ]);
  await Scene.create({
    name: "Freighter",
    active: true,
    tokens: await Promise.all(crew.map((actor, seat) => tokenAt(actor, 3 + seat * 2, 5))),
  });
}
