import { CURVE_POINTS, forecasting } from "../forecast.js";
import { createPerson, type Person } from "../person.js";
import type { Context } from "../rules.js";
import { createWorld } from "../world.js";
import { withOwnHazards } from "./compile.js";
import { ownId } from "./ids.js";
import type { Definition } from "./kit.js";

/** The numbers of intervals after which the odds are given. */
const STEPS = [1, 2, 4, 8, 16, CURVE_POINTS];

export interface Odds {
  /** The chance of having been down, after each of some spans. */
  readonly steps: readonly { readonly seconds: number; readonly chance: number }[];
  /** Hit points lost over the longest of them, whether or not they come back. */
  readonly expectedDamage: number;
}

/** The odds for someone who walks into a hazard with no protection. It yields as the forecast does. */
export function* oddsOf(
  definition: Definition,
  who: Pick<Person, "hp" | "stats"> & Partial<Pick<Person, "modifiers">>,
  { rules: builtIn, options }: Omit<Context, "dice">,
): Generator<undefined, Odds> {
  const seconds = definition.every === "turn" ? options.turnSeconds : definition.every;
  const rules = withOwnHazards(builtIn, [definition]);
  const { hp, stats, modifiers = [] } = who;
  // The forecast makes no entering roll of its own, so that strike is one that is due at once.
  const first = { hazard: ownId(definition.id), subject: "", lengthSeconds: seconds, dueAt: 0, leftSeconds: 0 };
  const timers = definition.onEntering ? [first] : [];
  const person = createPerson({
    uuid: "",
    hp,
    maxHp: hp,
    stats,
    modifiers,
    timers,
    conditions: { [definition.id]: true },
  });
  const [outlook] = yield* forecasting(createWorld({ people: [person] }), CURVE_POINTS * seconds, { rules, options });
  return {
    steps: STEPS.map((step) => ({ seconds: step * seconds, chance: outlook?.curve[step] ?? 0 })),
    expectedDamage: outlook?.expectedDamage ?? 0,
  };
}
