import { api, coriolisPerson, tokenAt, weapon } from "./furniture.js";

const OBSERVER = 2;

const raider = (name, attributes, skills, items = []) =>
  coriolisPerson(name, "Raider", attributes, skills, { type: "npc", items });

/** The crew's crawler, and a raider's gravcraft that is one good ram from a wreck. The first of `crew` drives. */
export async function furnishVehicles({ scene, crew }) {
  const crawler = await api().createVehicle("crawler");
  await crawler.update({
    ownership: { default: OBSERVER },
    system: { shelter: { cold: true }, notes: "Hired at the last oasis. The left track pulls." },
  });
  const gravcraft = await api().createVehicle("gravcraft");
  await gravcraft.update({ name: "Raider gravcraft", "system.hp.value": 4 });
  const raiders = await Actor.create([
    raider("Raider pilot", [3, 4, 2, 2], { pilot: 2, meleecombat: 1 }),
    raider("Raider gunner", [4, 3, 2, 2], { meleecombat: 2, rangedcombat: 2 }, [
      weapon("Flame lance", 2, 2, ["Fire 3"]),
    ]),
  ]);
  await scene.createEmbeddedDocuments("Token", [
    await tokenAt(crawler, 7, 8),
    await tokenAt(gravcraft, 9, 7, { name: gravcraft.name }),
  ]);
  await api().board(gravcraft, raiders, { driver: true });
  await api().board(crawler, crew, { driver: true });
  return { crawler, gravcraft, raiders };
}
