import { MODULE_ID } from "../../app/module-id.js";
import { injuryName } from "../../core/coriolis/injuries.js";
import { readSpan } from "../../core/quantity.js";
import { dataAt, read, textAt, typeOf } from "../documents.js";
import { say, spanText } from "../language.js";
import type { Host } from "./host.js";

const under = (group: string, ids: readonly string[]) => ids.map((id) => [id, `system.${group}.${id}.value`] as const);

const PATHS = {
  hp: "system.hitPoints.value",
  maxHp: "system.hitPoints.max",
  radiation: "system.radiation.value",
  ...Object.fromEntries(under("attributes", ["strength", "agility", "wits"])),
  ...Object.fromEntries(under("skills", ["force", "dexterity", "pilot", "medicurgy", "meleecombat"])),
};

const isCharacter = (actor: Actor.Implementation) => typeOf(actor) === "character";

export const yzecoriolis: Host = {
  rules: "coriolis",
  paths: () => PATHS,
  isPerson: (actor) => isCharacter(actor) || typeOf(actor) === "npc",
  isPlayer: isCharacter,
  isPublic: (actor) => isCharacter(actor) || actor.hasPlayerOwner,
  item: (item) => ({
    inUse: typeOf(item) === "talent" || (read(item, "system.equipped") === true && read(item, "system.quantity") !== 0),
    features: Object.values(dataAt(item, "system.special")).flatMap((text) =>
      typeof text === "string" ? text.split(/[,;]/) : [],
    ),
    armor: Number(read(item, "system.armorRating")) || 0,
    injury:
      typeOf(item) === "injury"
        ? {
            fatal: read(item, "system.fatal") === true,
            timeLimit: textAt(item, "system.timeLimit"),
            healTime: textAt(item, "system.healTime"),
          }
        : null,
  }),
  injuryItem: (injury) => ({
    type: "injury",
    name: say(injuryName(injury)),
    ...(injury.cause === null
      ? { flags: { [MODULE_ID]: { template: injury.template } } }
      : {
          img: `modules/${MODULE_ID}/icons/dying.svg`,
          system: {
            fatal: injury.fatal,
            timeLimit: spanText(readSpan(injury.timeLimit, {})),
            healTime: "",
            description: "",
          },
        }),
  }),
  darknessPath: "flags.yzecoriolis.darknessPoints.value",
};
