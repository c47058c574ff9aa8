// The world's own status effects, which a hazard can give.
import { MODULE_ID } from "../app/module-id.js";

export interface Status {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
}

/** A list in version 13, and keyed by id in 14. Ours follow from the rules, so they are left out. */
export const statuses = (): Status[] =>
  Object.values(CONFIG.statusEffects).flatMap(({ id, name = id, img }) =>
    id.startsWith(`${MODULE_ID}-`) ? [] : { id, name: game.i18n.localize(name), icon: img ?? "" },
  );

export const statusWith = (id: string | undefined): Status | undefined =>
  id === undefined ? undefined : statuses().find((each) => each.id === id);
