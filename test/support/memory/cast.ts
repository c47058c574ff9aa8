import { Network } from "./network.js";

const STATS = {
  coriolis: {
    strength: 3,
    agility: 4,
    wits: 3,
    force: 1,
    dexterity: 2,
    pilot: 2,
    medicurgy: 2,
    meleecombat: 1,
    radiation: 0,
  },
  exp: { con: 12, pstr: 12, dex: 12, mstr: 12, level: 1, wate: 65, load: 5 },
  plain: {},
};

export const actor = (name, { rules = "coriolis", type = "character", hp = 7, ...more } = {}) => ({
  name,
  type,
  system: { hp: { value: hp, max: hp }, stats: STATS[rules] },
  ...more,
});

export const vehicle = (name, hp, more = {}) => ({
  name,
  type: "vehicle",
  system: {
    format: 1,
    hp: { value: hp, max: hp },
    gearBonus: 0,
    movementRate: 10,
    armor: 2,
    seats: 3,
    occupants: [],
    driver: null,
    shelter: { cold: true, vacuum: true, radiation: false },
    supplies: { water: null, food: null },
  },
  ...more,
});

export const region = (name, conditions) => ({ name, disabled: false, system: { conditions } });

/** A quiet world with a GM's window and Ann's, who owns Actor.ann. */
export async function openWorld(documents = {}, settings = {}) {
  const network = new Network(
    { "Actor.ann": actor("Ann", { owners: ["ann"], rules: settings.rules }), ...documents },
    settings,
  );
  const [gm, ann] = [network.join("gm"), network.join("ann")];
  await network.quiet();
  const after =
    (change) =>
    async (...args) => (change(...args), network.quiet());
  return { network, gm, ann, edit: after(network.edit), moveClock: after(network.moveClock) };
}
