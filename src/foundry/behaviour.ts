import { isBlank, readField } from "../core/fields.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { RULE_SETS } from "../core/rule-sets.js";
import type { Condition } from "../core/rules.js";
import { BEHAVIOUR_TYPE } from "./documents.js";
import { explain, languageKey } from "./language.js";
import { behavioursOf } from "./scenes.js";

const BEHAVIOUR_ICON = "fa-solid fa-radiation";

/** Text, because a number field would round or clamp what it is given, and could take no unit. Blank is unset. */
function fieldFor(condition: Condition) {
  const { BooleanField, StringField } = foundry.data.fields;
  const label = languageKey(`field.${condition.id}`);
  if (condition.kind === "flag") return new BooleanField({ label });
  const validate = (text: unknown) => {
    const read = isBlank(text) ? text : orRefusal(() => readField(condition, text));
    if (read instanceof Refusal) throw new Error(explain(read));
  };
  return new StringField({ label, required: true, initial: "", validate });
}

/**
 * Holds the conditions of both rule sets, so that changing the setting loses nothing. It handles no region events:
 * exposure is worked out from where tokens stand.
 */
class HazardBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
  static override defineSchema() {
    const conditions = Object.values(RULE_SETS).flatMap((rules) => rules.conditions);
    const fields = Object.fromEntries(conditions.map((condition) => [condition.id, fieldFor(condition)]));
    return { conditions: new foundry.data.fields.SchemaField(fields, { label: languageKey("field.conditions") }) };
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
