import type { Hazard, RuleSet, Step } from "../rules.js";
import { isRations } from "../supplies.js";

/** The same rules, which call `onRead` whenever a hazard looks at the time. */
export function watchingClock(rules: RuleSet, onRead: () => void): RuleSet {
  let last: { readonly step: Step; readonly watched: Step } | undefined;

  function watch(step: Step): Step {
    if (last?.step === step) return last.watched;
    const watched = {
      ...step,
      get at() {
        onRead();
        return step.at;
      },
    };
    last = { step, watched };
    return watched;
  }

  function watchHazard(hazard: Hazard): Hazard {
    const first = hazard.first?.bind(hazard);
    const begin = hazard.begin?.bind(hazard);
    const end = hazard.end?.bind(hazard);
    const notice = hazard.notice?.bind(hazard);
    const skip = hazard.skip?.bind(hazard);
    const timing = {
      first: first && ((person, step) => first(person, watch(step))),
      begin: begin && ((person, step) => begin(person, watch(step))),
      end: end && ((person, step) => end(person, watch(step))),
      notice: notice && ((person, step) => notice(person, watch(step))),
      skip: skip && ((person, strikes, step) => skip(person, strikes, watch(step))),
    } satisfies Partial<Hazard>;
    if ("strike" in hazard) {
      return { ...hazard, ...timing, strike: (person, step, subject) => hazard.strike(person, watch(step), subject) };
    }
    return {
      ...hazard,
      ...timing,
      spread(world, person, step, subject) {
        // The world holds the time too, and copying it cannot be told from reading it.
        if (!isRations(hazard.id)) onRead();
        return hazard.spread(world, person, watch(step), subject);
      },
    };
  }

  return { ...rules, hazards: rules.hazards.map(watchHazard) };
}
