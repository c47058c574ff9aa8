// What a world's library starts with. The GM can change or delete any of it.
import type { RuleSet } from "../rules.js";
import type { TextIn } from "../texts.js";
import { DAY, HOUR, MINUTE } from "../time.js";

export interface Wording {
  name(example: TextIn<"example">): string;
  /** The bonus of a save against hardship, and of one to get out of the way. */
  readonly hardy: string;
  readonly nimble: string;
  /** The sheet counts exhaustion, which is then what going without brings. */
  readonly hasExhaustion: boolean;
}

export function starter(wording: Wording): ReturnType<NonNullable<RuleSet["starter"]>> {
  const { hardy, nimble, hasExhaustion } = wording;
  const name = (example: TextIn<"example">) => wording.name(example);
  const save = (against: number, bonus = hardy, half = false) => ({ save: { against, bonus, half } });
  const wasting = (damage: string) => (hasExhaustion ? { exhaustion: 1 } : { damage });
  const hazards = [
    {
      id: "cold",
      icon: "cold",
      every: HOUR,
      damage: "1d4",
      ...save(10),
      protectedBy: ["coldShelter"],
      items: [name("warmClothes")],
    },
    {
      id: "bitterWind",
      icon: "dust",
      every: HOUR,
      damage: "1d4",
      ...save(13, hardy, true),
      protectedBy: ["coldShelter"],
    },
    { id: "heat", icon: "heat", every: 2 * HOUR, damage: "1d4", ...save(10) },
    { id: "thirst", icon: "dehydrated", every: DAY, ...wasting("2d6") },
    { id: "hunger", icon: "starving", every: 3 * DAY, ...wasting("1d6") },
    {
      id: "badAir",
      icon: "toxic",
      every: 10 * MINUTE,
      damage: "1d4",
      grows: true,
      ...save(12),
      protectedBy: ["vacuumShelter"],
    },
    {
      id: "drowning",
      icon: "drowning",
      every: "turn",
      damage: "1d4",
      grows: true,
      ...save(10),
      protectedBy: ["vacuumShelter"],
    },
    { id: "fire", icon: "burning", every: "turn", damage: "1d6", ...save(12, nimble, true) },
  ] as const;
  const place = (example: TextIn<"example">, conditions: object, day = {}, night = {}) => ({
    name: name(example),
    conditions,
    schedule: { day, night, events: [] },
  });
  return {
    hazards: hazards.map((hazard) => ({ ...hazard, name: name(hazard.id) })),
    supplies: [
      { id: "water", name: name("water"), every: DAY, without: "thirst" },
      { id: "food", name: name("food"), every: DAY, without: "hunger" },
    ],
    presets: [
      place("blizzard", { cold: true, bitterWind: true }),
      place("dunes", { thirst: true }, { heat: true }, { cold: true }),
      place("oldMine", { badAir: true }),
      place("floodedTunnel", { drowning: true }),
      place("burningHouse", { fire: true, badAir: true }),
    ],
  };
}
