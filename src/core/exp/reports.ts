import type { Person } from "../person.js";
import type { Step } from "../rules.js";

/** Spread into a line that names the surroundings. It is kept from a player even when it comes of her own action. */
export const OF_SURROUNDINGS = { concerns: [] } as const;

/**
 * The same step, for reporting what a persona did or had done to her. Her player, and those of `others`, learn of it
 * even while the surroundings are hidden, so it must not name them.
 */
export const openly = (step: Step, ...others: readonly Person[]): Step => ({
  ...step,
  report: (who, happening) => {
    const concerns = new Set([who.uuid, ...others.map(({ uuid }) => uuid), ...(happening.concerns ?? [])]);
    step.report(who, { ...happening, concerns: [...concerns] });
  },
});
