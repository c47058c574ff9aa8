import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
import { always, pool } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../time.js";
import { coriolis } from "./index.js";
import { doseOf } from "./radiation.js";

const dosed = (radiation, permanentRadiation = 0) => ({ stats: { radiation }, state: { permanentRadiation } });

describe("radiation", () => {
  it.each([
    ["weak", DAY],
    ["strong", HOUR],
    ["extreme", MINUTE],
  ])("gives a point for each full interval when %s", (radiation, seconds) => {
    const scene = play()
      .expose({ radiation })
      .pass(seconds - 1);
    expect(doseOf(scene.person).total).toBe(0);
    expect(doseOf(scene.dice(pool(1), pool(2)).pass(seconds + 1).person).total).toBe(2);
  });

  it("rolls every point, the new and the permanent ones included, and each six is damage", () => {
    const { person } = play(dosed(3, 2)).dice([6, 2, 6, 1]).act("takePoint");
    expect([person.hp, doseOf(person)]).toEqual([5, { total: 4, permanent: 2 }]);
  });

  it("has no cap at the sheet's ten boxes", () => {
    expect(doseOf(play(dosed(10)).dice(pool(11)).act("takePoint").person).total).toBe(11);
  });

  it("heals a point a day outside, and a six makes it permanent and uses up the day", () => {
    const scene = play(dosed(3))
      .dice([5], [6])
      .pass(2 * DAY);
    expect(doseOf(scene.person)).toEqual({ total: 2, permanent: 1 });
    expect(doseOf(scene.dice([1]).pass(30 * DAY).person)).toEqual({ total: 1, permanent: 1 });
  });

  it("heals nothing while exposed", () => {
    expect(doseOf(play(dosed(2)).expose({ radiation: "weak" }).dice(pool(3)).pass(DAY).person).total).toBe(3);
  });

  it("keeps part-minutes, so darting in for 40 seconds at a time is not free", () => {
    const scene = play().expose({ radiation: "extreme" }).pass(40).expose({ radiation: "none" }).pass(HOUR);
    scene.expose({ radiation: "extreme" }).pass(19);
    expect(doseOf(scene.person).total).toBe(0);
    expect(doseOf(scene.dice(pool(1)).pass(1).person).total).toBe(1);
  });

  it("carries two thirds of a strong hour over as two thirds of an extreme minute", () => {
    const scene = play()
      .expose({ radiation: "strong" })
      .pass(40 * MINUTE)
      .expose({ radiation: "extreme" });
    expect(scene.dice(pool(1)).pass(30).events).toMatchObject([{ kind: "irradiated", at: 40 * MINUTE + 20 }]);
  });

  it("deals a fatal injury only when a six is left over after breaking", () => {
    const exactly = play({ hp: 2, ...dosed(2) }, RESTLESS)
      .dice(pool(3, 2))
      .act("takePoint");
    expect([exactly.state, exactly.diesAt]).toEqual(["broken", null]);
    expect(exactly.dice(pool(4, 1), [3]).act("takePoint").diesAt).toBe(3 * DAY);
  });

  it("deals none under the quickstart rules", () => {
    const scene = play({ hp: 1, ...dosed(2) }, { options: { hazardInjuries: false, naturalRecovery: false } });
    expect(scene.dice(pool(3, 3)).act("takePoint").person).toMatchObject({ hp: 0, injuries: [] });
  });

  it("counts a year in a reactor after breaking without rolling", () => {
    const scene = play({ hp: 0 }, { options: { hazardInjuries: false, naturalRecovery: false } });
    expect(doseOf(scene.expose({ radiation: "extreme" }).pass(365 * DAY).person).total).toBe(365 * 24 * 60);
  });

  it("stops counting at death", () => {
    // Sixes throughout: 1 + 2 + 3 + 4 damage breaks at minute 4, with death six days later.
    const scene = play()
      .dice(always(6))
      .expose({ radiation: "extreme" })
      .pass(365 * DAY);
    expect([scene.state, doseOf(scene.person).total]).toEqual(["dead", 4 + 6 * 24 * 60]);
  });

  it("is kept out by a vacuum suit", () => {
    expect(
      play({ switches: ["vacuumSuit"] })
        .expose({ radiation: "extreme" })
        .pass(DAY).events,
    ).toEqual([]);
  });
});

it("gets through a suit where the place says so, and not through shielding", () => {
  const dose = (conditions, switches) =>
    doseOf(play({ conditions, switches }, { dice: always(1) }).pass(3 * HOUR).person).total;
  const star = coriolis.presets.dyingStar;
  expect([
    dose({ radiation: "strong" }, ["vacuumSuit"]),
    dose(star, ["vacuumSuit"]),
    dose(star, ["vacuumSuit", "radiationShield"]),
  ]).toEqual([0, 3, 0]);
});
