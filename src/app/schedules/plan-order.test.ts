import { expect, it } from "vitest";
import { DERELICT } from "../../../test/support/cantina.js";
import { derelict } from "../../../test/support/derelict.js";
import { HOUR } from "../../core/time.js";
import { exportText } from "../library/file.js";
import { doubtIn } from "./plan-order.js";

const NIGHT = [
  ["06:00", "weak"],
  ["18:00", "extreme"],
];

async function saved(events) {
  const world = await derelict(events);
  await world.gm.do({ type: "savePreset", place: DERELICT, name: "Wreck" });
  const doubtAt = (hour, change) =>
    world.read(({ library, calendar }) => {
      const plan = { ...library.presets[0].schedule, ...change };
      return doubtIn(plan, { calendar, worldTime: hour * HOUR })?.event.name;
    });
  return { ...world, doubtAt };
}

it("leaves no doubt about a preset that is saved, exported and imported", async () => {
  const world = await saved(NIGHT);
  const text = world.read(exportText);
  await world.gm.do({ type: "deletePreset", name: "Wreck" });
  await world.gm.do({ type: "importLibrary", text, file: "wreck.json" });
  expect(world.doubtAt(12)).toBeUndefined();
});

it.each([
  [NIGHT, 3, undefined],
  [NIGHT, 12, "B"],
  [NIGHT, 19, undefined],
  [NIGHT.with(0, ["10 h", "strong"]), 7, undefined],
  [NIGHT.with(0, ["10 h", "strong"]), 9, "B"],
])(
  "doubts an unmarked list only at an hour at which a time of day would wait: %j at %i",
  async (events, hour, name) => {
    expect((await saved(events)).doubtAt(hour, { inTurn: undefined })).toBe(name);
  },
);
