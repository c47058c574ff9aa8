// What version 14 does differently, switched on by `&generation=14` in the address.
import { isPlain } from "../common/objects.js";
import { reportError } from "./strict.js";

export const generation = parent.sandbox.generation;
export const isV14 = generation === 14;

export const ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** An array in 13. In 14 it is keyed by id, and can still be read as an array (foundryvtt issue 13122). `icons` are by id. */
export function createStatusEffects(icons, more = () => ({})) {
  const core = Object.entries(icons).map(([id, icon]) => ({
    id,
    name: id[0].toUpperCase() + id.slice(1),
    img: `/vendor/@fortawesome/fontawesome-free/svgs/solid/${icon}.svg`,
    ...more(id),
  }));
  if (!isV14) return core;
  return new Proxy(Object.fromEntries(core.map((effect) => [effect.id, effect])), {
    get(effects, key) {
      if (key === "push") return (effect) => (effects[effect.id] = effect);
      if (key in effects) return effects[key];
      const list = Object.values(effects);
      return typeof list[key] === "function" ? list[key].bind(list) : list[key];
    },
  });
}

class Replacement {
  constructor(value) {
    this.value = value;
  }
}

export const operators = isV14 ? { _del: Symbol("delete"), _replace: (value) => new Replacement(value) } : {};

/** 14 deletes with `_del` and replaces with `_replace`, and warns of 13's `-=key` and `==key`. Both are stored as 13's. */
export function withOperators(changes) {
  if (!isV14 || !isPlain(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    const marked = (mark) => key.replace(/[^.]+$/, `${mark}$&`);
    if (/(^|\.)(-=|==)/.test(key)) reportError(new Error(`The key ${key} is deprecated since version 14`));
    if (value === operators._del) return [marked("-="), null];
    return value instanceof Replacement ? [marked("=="), value.value] : [key, withOperators(value)];
  });
  return Object.fromEntries(entries);
}
