// What the demo worlds are built with. They use Foundry's calls and the macro API, as a GM's own macros would.
export const api = () => game.modules.get("harsh-horizon").api;

/** Owned by every player. */
export const playersOwn = () => Object.fromEntries(game.users.filter((user) => !user.isGM).map((user) => [user.id, 3]));

/** Column and row are grid squares. */
export const tokenAt = async (actor, column, row, more = {}) =>
  (await actor.getTokenDocument({ x: column * 50, y: row * 50, ...more })).toObject();

export const rectangle = (column, row, columns, rows) => ({
  type: "rectangle",
  x: column * 50,
  y: row * 50,
  width: columns * 50,
  height: rows * 50,
});

const scores = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

export const coriolisPerson = (name, concept, [strength, agility, wits, empathy], skills, more = {}) => ({
  name,
  type: "character",
  system: { bio: { concept }, attributes: scores({ strength, agility, wits, empathy }), skills: scores(skills) },
  ...more,
});

/** A region with the module's behaviour. `more` is laid over the region, and `disabled` goes to the behaviour. */
export const regionOf = (name, color, shapes, conditions, { disabled = false, ...more } = {}) => ({
  name,
  color,
  shapes,
  behaviors: conditions
    ? [{ type: "harsh-horizon.hazard", name: "Hazardous place", disabled, system: { conditions } }]
    : [],
  ...more,
});
