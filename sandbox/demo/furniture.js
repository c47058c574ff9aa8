// What the demo worlds are built with. They use Foundry's calls and the macro API, as a GM's own macros would.
export const api = () => game.modules.get("harsh-horizon").api;

const OWNER = 3;

/** Creates the characters in one go: the first is player1's, the second player2's, and so on. */
export function createParty(characters) {
  const owned = (data, index) => {
    const player = game.users.getName(`player${index + 1}`);
    sandbox.label(player.name, data.name);
    return { ...data, ownership: { [player.id]: OWNER } };
  };
  return Actor.create(characters.map(owned));
}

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

export const gear = (name, equipped) => ({ name, type: "gear", system: { equipped } });

export const weapon = (name, damage, crit, features, more = {}) => ({
  name,
  type: "weapon",
  system: { equipped: true, damage, crit: { numericValue: crit }, special: { ...features }, ...more },
});

/** Walls around a rectangle. */
export function wallsAround({ x, y, width, height }) {
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  return corners.map((corner, index) => ({ c: [...corners.at(index - 1), ...corner] }));
}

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

/** Creates the regions' behaviours blank, and then sets their conditions through the macro API. */
export async function sceneWith(data, regions = []) {
  const blank = (region) => ({ ...region, behaviors: region.behaviors.map(({ system: _set, ...rest }) => rest) });
  const scene = await Scene.create({ ...data, regions: regions.map(blank) });
  for (const { name, behaviors } of regions.filter((region) => region.behaviors.length))
    await api().expose(scene.regions.getName(name).behaviors.contents[0], behaviors[0].system.conditions);
  return scene;
}

/** Takes away the cards and the History that furnishing made, and greets the GM. */
export async function raiseCurtain(welcome) {
  await api().settled();
  const head = game.settings.get("harsh-horizon", "head");
  await game.settings.set("harsh-horizon", "head", { ...head, history: [], quiet: [], quietCards: [] });
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  await ChatMessage.create({ content: welcome, whisper: [game.user.id], speaker: { alias: "Demo" } });
}
