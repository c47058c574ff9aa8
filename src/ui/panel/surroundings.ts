import { exposureOf } from "../../app/exposure/exposure.js";
import { actorAt, setupOf } from "../../app/world/snapshot.js";
import { adjustable } from "../../core/rules.js";

import { say, t } from "../../foundry/language.js";
import { inTheDark } from "../clocks.js";
import { conditionControl, sourceText, withoutOverrides } from "../condition-controls.js";
import { conditionText } from "../kit/field-view.js";
import { draw } from "../kit/templates.js";
import type { PanelSection } from "../../plugins/game.js";

export const surroundings: PanelSection = (snapshot, person) => {
  if (inTheDark(snapshot)) return "";
  const { uuid } = person;
  const actor = actorAt(snapshot, uuid);
  const { conditions, sources } = exposureOf(snapshot, actor);
  const fromPlace = withoutOverrides(snapshot, uuid);
  const rows = adjustable(snapshot.rules, conditions).map((condition) => {
    const value = conditions[condition.id];
    const source = sources[condition.id];
    const control = conditionControl(condition, value, [uuid], (harmless) =>
      condition.id in fromPlace ? harmless : null,
    );
    const shield = control.on ? condition.shield?.(person) : undefined;
    const overridden = condition.id in setupOf(snapshot, uuid).overrides;
    return {
      ...control,
      text: value === undefined ? "" : conditionText(condition, value),
      source: source && !overridden && sourceText(source),
      overridden,
      shield: shield && t("panel.shielded", { source: say(shield) }),
    };
  });
  return draw("panel/surroundings", {
    isGM: game.user.isGM,
    rows: game.user.isGM ? rows : rows.filter((row) => row.on),
  });
};
