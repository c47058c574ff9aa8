// A hazard in code that is declared as the GM's own are, and is named by texts as any rule is.
import type { ConditionId, TraitId } from "../names.js";
import type { Rule } from "../rules.js";
import { unchecked, type TextIn } from "../texts.js";
import { compile, exposureTo } from "./compile.js";
import { readDefinition } from "./definition.js";
import type { HazardKit } from "./kit.js";

/** D6 of which each six is a point, or else a number or dice to sum, such as `"3d6-10"`. */
type Harm =
  | { readonly pool: number; readonly damage?: never }
  | { readonly damage: number | `${number}d${string}`; readonly pool?: never };

/** What every game's `simpleHazard` takes. */
export type SimpleHazard<Protection extends TraitId> = Harm & {
  /** Also the id of its condition, which is a switch. It names `field.<id>`, `hazard.<id>` and `event.<id>`. */
  readonly id: ConditionId & TextIn<"field"> & TextIn<"hazard"> & TextIn<"event">;
  /** Seconds between strikes. */
  readonly every: number | "turn";
  readonly onEntering?: boolean;
  /** One more die for each earlier strike, or one more point where there are no dice. */
  readonly grows?: boolean;
  readonly protectedBy?: readonly (Protection | "coldShelter" | "vacuumShelter" | "radiationShelter")[];
  /** The names of items that protect. With any, it has a trait, `trait.<id>`. */
  readonly items?: readonly string[];
  /** The name of one of our pictures, or the path of an image. With this, it has a token icon, `badge.<id>`. */
  readonly icon?: string;
};

/** These are kept by the library, which knows only the GM's own hazards. */
const LIBRARY_ONLY = ["name", "stopsHealing", "hidden", "notes", "status", "lasts", "text", "penalty"];

export function simpleRule(hazardKit: HazardKit, given: SimpleHazard<TraitId>): Rule {
  const stray = LIBRARY_ONLY.find((key) => key in given);
  if (stray) throw new Error(`simpleHazard does not take "${stray}"`);
  const definition = { ...readDefinition({ hazardKit }, { ...given, name: given.id }), name: "" };
  const { id, icon, items } = definition;
  const { traits, ...rule } = compile(hazardKit, definition);
  return {
    ...rule,
    traits: items.length ? traits : [],
    badges: given.icon ? [{ id: unchecked(id), icon, hazard: id, shown: exposureTo(definition) }] : [],
  };
}
