export const SHIP = "Actor.ship";

/** One of the host's ships, for the world in memory. */
export const ship = (name, { hull = 10, modules = [], ...more } = {}) => ({
  name,
  type: "ship",
  system: { hp: { value: hull, max: 10 }, modules },
  ...more,
});
