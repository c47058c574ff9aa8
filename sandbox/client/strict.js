export function reportError(error) {
  parent.sandbox.errors.push(`${window.name}: ${error?.stack ?? error}`);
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
