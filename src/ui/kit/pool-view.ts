import { diceIn, type Pool } from "../../core/pool.js";
import { say, signed, t } from "../../foundry/language.js";

/** The parts that have a tick. */
export const tickViews = (pool: Pool) =>
  pool.flatMap(({ item, label, dice, leftOut }) =>
    item === undefined ? [] : { item, label: say(label), dice: signed(dice), counts: !leftOut },
  );

/** For `templates/ask.hbs`. */
export const poolView = (pool: Pool) => ({
  total: diceIn(pool) > 0 ? t("pool.total", { dice: diceIn(pool) }) : t("event.desperate"),
  fixed: pool
    .filter(({ item }) => item === undefined)
    .map(({ kind, label, dice }) => `${say(label)} ${kind === "base" ? say(dice) : signed(dice)}`)
    .join(" · "),
  ticks: tickViews(pool),
});
