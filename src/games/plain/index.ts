import { noHealing } from "../../app/commands/game.js";
import { plain as rules } from "../../core/plain/index.js";
import { starter } from "../../core/plain/starter.js";
import { t } from "../../foundry/language.js";
import { currentHost } from "../../foundry/plugins.js";
import type { Game } from "../../plugins/game.js";

/** Where the host names no such bonus, the examples' saves have none until the GM gives one. */
const bonusOr0 = (id: string) =>
  currentHost()
    .bonuses?.()
    .find((each) => each.id === id)?.name ?? "0";

export const plain: Game = {
  rules: {
    ...rules,
    starter: () =>
      starter({
        name: (example) => t(`example.${example}`),
        hardy: bonusOr0("con"),
        nimble: bonusOr0("dex"),
        hasExhaustion: "exhaustion" in currentHost().paths(),
      }),
  },
  suitsAnySystem: true,
  guards: [noHealing],
};
