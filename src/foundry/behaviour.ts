import { CONDITIONS } from "../app/storage/format-1.js";
import { BEHAVIOUR_TYPE } from "./documents.js";
import { behavioursOf } from "./tokens.js";

const BEHAVIOUR_ICON = "fa-solid fa-radiation";

const FORMAT_1_SWITCHES = ["thirst", "hunger", "vacuum", "underwater", "smoke"];

/**
 * It marks a region as a place, whose conditions are in a flag, as a scene's are. Its fields are where format 1 kept
 * them. It handles no region events: exposure is worked out from where tokens stand.
 */
class HazardBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
  static override defineSchema() {
    const { BooleanField, SchemaField, StringField } = foundry.data.fields;
    const fieldFor = (id: string) =>
      FORMAT_1_SWITCHES.includes(id) ? new BooleanField() : new StringField({ required: true, initial: "" });
    const ids = Object.values(CONDITIONS).flat();
    return { conditions: new SchemaField(Object.fromEntries(ids.map((id) => [id, fieldFor(id)]))) };
  }
}

export function registerBehaviour(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { [BEHAVIOUR_TYPE]: HazardBehaviour });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [BEHAVIOUR_TYPE]: BEHAVIOUR_ICON });
}

/** Gives a plain region our behaviour, with no conditions yet, and resolves to the behaviour's UUID. */
export async function addBehaviour(regionUuid: string): Promise<string | undefined> {
  const region = fromUuidSync(regionUuid) as RegionDocument.Implementation | null;
  const data = { type: BEHAVIOUR_TYPE, name: game.i18n.localize(`TYPES.RegionBehavior.${BEHAVIOUR_TYPE}`) };
  const created = await region?.createEmbeddedDocuments("RegionBehavior", [data as RegionBehavior.CreateData]);
  return created?.[0]?.uuid;
}

/** The regions of a scene that do not have our behaviour. */
export const plainRegions = (sceneUuid: string): { uuid: string; name: string }[] =>
  (game.scenes.find(({ uuid }) => uuid === sceneUuid)?.regions.contents ?? [])
    .filter((region) => !behavioursOf(region).length)
    .map(({ uuid, name }) => ({ uuid, name }));
