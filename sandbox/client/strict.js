Error.stackTraceLimit = 50;

/** A real system's code is in the stack, no module's is, and nothing was missing from the sandbox. */
const isTheSystems = (stack) => stack.includes("/systems/") && !/\/modules\/|does not model/.test(stack);

export function reportError(error) {
  const stack = String(error?.stack ?? error);
  parent.sandbox[isTheSystems(stack) ? "systemErrors" : "errors"].push(`${window.name}: ${stack}`);
  console.error(error);
}

/** Reading anything that the sandbox does not model throws, so that no guess about Foundry passes unnoticed. */
export const strict = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || ["then", "toJSON"].includes(key)) return target[key];
      throw new Error(`The sandbox does not model ${name}.${key}`);
    },
  });
