// What a rule is made of, and what it is given.
export * from "./rules/condition.js";
export * from "./rules/hazard.js";
export * from "./rules/rule.js";
export * from "./rules/rule-set.js";
export * from "./rules/step.js";
