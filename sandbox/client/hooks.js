// Hooks do not wait for promises, and one listener that throws does not stop the rest (SOURCES.md, 5).
import { reportError } from "./strict.js";

let listeners = [];
let lastId = 0;

function invoke(listener, args) {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    return reportError(error);
  }
}

const listening = (hook) => listeners.filter((listener) => listener.hook === hook);

export const Hooks = {
  on(hook, fn, { once = false } = {}) {
    listeners.push({ id: ++lastId, hook, fn, once });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    listeners = listeners.filter(
      (listener) => listener.hook !== hook || (listener.id !== which && listener.fn !== which),
    );
  },
  callAll(hook, ...args) {
    for (const listener of listening(hook)) invoke(listener, args);
    return true;
  },
  call: (hook, ...args) => listening(hook).every((listener) => invoke(listener, args) !== false),
};

/** An application's hooks fire once for each class in its chain (SOURCES.md, 7). */
export function callForClasses(app, hookName, ...args) {
  for (let type = app.constructor; type.name; type = Object.getPrototypeOf(type))
    Hooks.callAll(hookName(type.name), app, ...args);
}
