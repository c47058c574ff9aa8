import { MODULE_ID } from "../../../app/module-id.js";
import { injuryName } from "../../../core/person.js";
import { readSpan } from "../../../core/quantity.js";
import { read, typeOf } from "../../../foundry/documents.js";
import { say, spanText } from "../../../foundry/language.js";
import type { FoundryHost } from "../../../foundry/plugins.js";
import { extendActors } from "./penalties.js";
import { extendCoriolisSheet } from "./sheet.js";
import { readWeaponRoll } from "./weapon-rolls.js";
import { holdLists, readItem, SKILLS } from "./items.js";
import { isModule, postedTo, readShip } from "./ships.js";
import { extendShipSheet } from "./ships.js";

const under = (group: string, ids: readonly string[]) => ids.map((id) => [id, `system.${group}.${id}.value`] as const);

const PATHS = {
  hp: "system.hitPoints.value",
  maxHp: "system.hitPoints.max",
  radiation: "system.radiation.value",
  mindPoints: "system.mindPoints.value",
  ...Object.fromEntries(under("attributes", ["strength", "agility", "wits"])),
  ...Object.fromEntries(under("skills", SKILLS)),
};

const isCharacter = (actor: Actor.Implementation) => typeOf(actor) === "character";

export const yzecoriolis: FoundryHost = {
  system: "yzecoriolis",
  game: "coriolis",
  paths: () => PATHS,
  numberAt(actor, path) {
    // A cleared box is stored as null, which the system's own rolls count as 0.
    const value = read(actor, path);
    return value === null || value === "" ? 0 : value;
  },
  isPerson: (actor) => isCharacter(actor) || typeOf(actor) === "npc",
  isPlayer: isCharacter,
  isPublic: (actor) => isCharacter(actor) || actor.hasPlayerOwner,
  vessel: readShip,
  postedTo,
  item: readItem,
  roll: readWeaponRoll,
  mayProtect: (item) => ["gear", "armor", "talent"].includes(typeOf(item)),
  isModule,
  injuries: {
    paths: { fatal: "system.fatal", healTime: "system.healTime" },
    newItem: (injury) => ({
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
  },
  userPaths: { darkness: "flags.yzecoriolis.darknessPoints.value" },
  sheetClass: "yzecoriolis",
  themeClass: "hh-coriolis",
  install() {
    extendActors();
    Hooks.on("renderActorSheet", extendCoriolisSheet);
    Hooks.on("renderActorSheet", extendShipSheet);
    Hooks.on("preUpdateItem", holdLists);
  },
};
