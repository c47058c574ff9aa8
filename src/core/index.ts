// `harsh-horizon/core`: the rules, with no need of Foundry or a browser.
export * as coriolis from "./coriolis/public.js";
export * as exp from "./exp/public.js";
export * from "./decisions.js";
export * from "./dice.js";
export * from "./events.js";
export * from "./fields.js";
export * from "./forecast.js";
export * from "./limits.js";
export * from "./person.js";
export * from "./quantity.js";
export * from "./refusal.js";
export * from "./rule-sets.js";
export * from "./rules.js";
export * from "./time.js";
export * from "./timeline.js";
export * from "./timers.js";
export * from "./vehicle.js";
export * from "./world.js";
