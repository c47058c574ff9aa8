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

export const gear = (name, equipped) => ({ name, type: "gear", system: { equipped } });

/** For `sceneWith`. A region with conditions gets the module's behaviour, which may start switched off. */
export const regionOf = (name, color, shapes, conditions, { disabled = false } = {}) => ({
  data: {
    name,
    color,
    shapes,
    behaviors: conditions ? [{ type: "harsh-horizon.hazard", name: "Hazardous place", disabled }] : [],
  },
  conditions,
});

export async function sceneWith(data, regions = []) {
  const scene = await Scene.create({ ...data, regions: regions.map((region) => region.data) });
  for (const { data: region, conditions } of regions) {
    if (conditions) await api().expose(scene.regions.getName(region.name).behaviors.contents[0], conditions);
  }
  return scene;
}

/** Takes away the cards that furnishing made, and greets the GM. */
export async function clearChat(welcome) {
  await api().settled();
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  await ChatMessage.create({ content: welcome, whisper: [game.user.id], speaker: { alias: "Demo" } });
}
