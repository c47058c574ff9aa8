// A cantina that is running, and a derelict and a picture that are not, for tests of schedules.
import { DAY, HOUR, MINUTE } from "../../src/core/time.js";
import { activate, ANN, expose, pass, tick, tokenOf } from "./campaign.js";
import { outdoors } from "./weather.js";

export const [CANTINA, DERELICT, PICTURE] = ["Scene.cantina", "Scene.derelict", "Scene.picture"];
export const BELL = { name: "Bell", in: "6 pm" };
export const FLARE = { ...BELL, for: "10 min", every: "1 d", conditions: { glare: true } };
const GLARE = { id: "glare", name: "Glare", every: MINUTE, damage: 1 };

/** It is midnight, in the cantina. */
export async function prepared(settings) {
  const documents = {
    [CANTINA]: { name: "Cantina" },
    [DERELICT]: { name: "Derelict", active: false },
    [PICTURE]: { name: "Picture", active: false },
    ...tokenOf(ANN, CANTINA),
    ...tokenOf(ANN, DERELICT),
  };
  const world = await outdoors({ documents, leapSeconds: DAY, ...settings });
  await world.gm.do({ type: "defineHazard", definition: GLARE });
  async function away(seconds) {
    await activate(world, DERELICT);
    await world.gm.do({ type: "followTokens", targets: [ANN], scene: DERELICT });
    await world.gm.do(pass(seconds));
    await activate(world, CANTINA);
  }
  return {
    ...world,
    away,
    hour: () => (((world.network.documents.time % DAY) + DAY) % DAY) / HOUR,
    waits: (place = CANTINA) => world.eventsAt(place).map(({ at }) => at),
  };
}

export async function wet(world, steps, seconds) {
  await world.gm.do(expose(ANN, { underwater: true }));
  await tick(world, steps, seconds);
  await world.gm.do(expose(ANN, { underwater: null }));
}
export async function passAll(world, command) {
  for (let tries = 0; tries < 3; tries++) await world.gm.do(command).catch(() => undefined);
}
