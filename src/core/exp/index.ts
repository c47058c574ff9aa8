import { combine, type RuleSet } from "../rules.js";

export const exp: RuleSet = {
  ...combine([]),
  id: "exp",
  turnSeconds: 2,
  stats: [],
  presets: { openSpace: {} },
  state: (person) => (person.dead ? "dead" : person.hp <= 0 ? "unconscious" : "ok"),
  diesAt: () => null,
  status: () => ({}),
};
