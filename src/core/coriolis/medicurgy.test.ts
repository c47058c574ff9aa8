import { describe, expect, it } from "vitest";
import { play } from "../../../test/support/coriolis.js";
import { always, pool } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../time.js";

const lung = {
  id: "lung",
  cause: null,
  name: "Punctured lung",
  fatal: true,
  timeLimit: "D6 days",
  healTime: "2D6 days",
  template: null,
  attempts: [],
};
const vasil = { uuid: "vasil", stats: { wits: 4, medicurgy: 2 } };
const ward = (sabah, medic = {}) => play([sabah, { ...vasil, ...medic }], { dice: always(6) }).dice();
const treatment = (equipment, subject = "lung") => ({ medic: "vasil", equipment, subject });

describe("medicurgy", () => {
  it("plays the medlab example: nine dice, and 2D6 days are halved", () => {
    const scene = ward({ injuries: [lung] })
      .dice(pool(9, 1), [3, 5])
      .act("stabilise", treatment("medlab"));
    expect(scene.person.injuries[0].fatal).toBe(false);
    scene.dice(pool(9, 1)).act("shorten", treatment("medlab"));
    expect([scene.pass(4 * DAY - 1).person.injuries.length, scene.pass(1).person.injuries.length]).toEqual([1, 0]);
  });

  it("lets an injury heal by itself once it is made safe, or was added during play", () => {
    const safe = ward({ injuries: [lung] })
      .dice(pool(9, 1), [3, 5])
      .act("stabilise", treatment("medlab"));
    const added = play({ injuries: [{ ...lung, fatal: false, addedInPlay: true }] }, { dice: always(4) });
    for (const scene of [safe, added])
      expect([scene.pass(8 * DAY - 1).person.injuries.length, scene.pass(1).person.injuries.length]).toEqual([1, 0]);
    expect(play({ injuries: [{ ...lung, fatal: false }] }).pass(20 * DAY).person.injuries).toHaveLength(1);
  });

  it("keeps an injury of thirst until they can heal", () => {
    const scene = ward({ hp: 1 })
      .expose({ thirst: true })
      .dice([6])
      .pass(12 * HOUR);
    scene.dice(pool(9, 1)).act("stabilise", treatment("medlab", scene.person.injuries[0].id));
    expect([scene.diesAt, scene.person.injuries]).toMatchObject([null, [{ cause: "thirst", fatal: false }]]);
    expect(scene.dice(always(1)).expose({ thirst: false }).person.injuries).toEqual([]);
  });

  it("heals no injury while the patient starves", () => {
    const scene = ward({ injuries: [{ ...lung, fatal: false, healTime: "1,5 Days" }] }).act("timeInjury", {
      subject: "lung",
    });
    scene.pass(DAY).expose({ hunger: true }).pass(DAY);
    expect(() => scene.act("shorten", treatment("medlab"))).toThrow("healingBlocked");
    scene.expose({ hunger: false });
    expect([scene.pass(12 * HOUR - 1).person.injuries.length, scene.pass(1).person.injuries.length]).toEqual([1, 0]);
  });

  it("runs the time limit written on a host's injury, once the GM starts it", () => {
    expect(
      ward({ injuries: [lung] })
        .dice([2])
        .act("timeInjury", { subject: "lung" }).diesAt,
    ).toBe(2 * DAY);
  });

  it("gives each medic one try, unless better equipment turns up", () => {
    const scene = ward({ injuries: [lung] })
      .dice(pool(6))
      .act("stabilise", treatment("doctorsBag"))
      .accept("vasil");
    expect(() => scene.act("stabilise", treatment("doctorsBag"))).toThrow("triedBefore");
    expect(scene.dice(pool(11, 1), [3, 5]).act("stabilise", treatment("traumaLab")).person.injuries[0].fatal).toBe(
      false,
    );
  });

  it("restores hit points equal to the sixes with first aid", () => {
    const scene = ward({ hp: 0 }).dice(pool(5, 2)).act("firstAid", { medic: "vasil", equipment: "improvised" });
    expect(scene.dice(pool(3, 1)).pray("vasil").person.hp).toBe(3);
  });

  it("saves the life of someone dehydrated, but cannot get them up", () => {
    const scene = ward({ hp: 1 }, { switches: ["fieldMedicurg"] })
      .expose({ thirst: true })
      .dice([1])
      .pass(12 * HOUR);
    expect(() => scene.act("firstAid", { medic: "vasil" })).toThrow("healingBlocked");
    scene.dice(pool(8, 1)).act("stabilise", treatment("doctorsBag", scene.person.injuries[0].id));
    expect([scene.diesAt, scene.state]).toEqual([null, "broken"]);
  });

  it("halves a healing time once, though a second medic succeeds while the first's roll waits", () => {
    const scene = play([{ injuries: [{ ...lung, fatal: false }] }, vasil, { ...vasil, uuid: "second" }]);
    scene.dice([4, 4], pool(6)).act("shorten", treatment("doctorsBag"));
    scene.dice(pool(6, 1)).act("shorten", { medic: "second", subject: "lung" });
    expect(scene.dice(pool(6, 1)).pray("vasil").kinds.at(-1)).toBe("rollVoid");
    expect([scene.pass(4 * DAY - 1).person.injuries.length, scene.pass(1).person.injuries.length]).toEqual([1, 0]);
  });

  it("stands nobody up in open vacuum, even one that began while the roll waited", () => {
    const vented = (scene) => scene.dice([6]).expose({ vacuum: true });
    expect(() => vented(ward({ hp: 0 })).act("firstAid", { medic: "vasil" })).toThrow("reason.needsAir");
    const scene = ward({ hp: 0 }).dice(pool(6, 2)).act("firstAid", { medic: "vasil" });
    expect(vented(scene).accept("vasil").person.hp).toBe(0);
  });

  it("comes to nothing if the medic is broken before the roll is final", () => {
    const scene = ward({ hp: 0 }).dice(pool(6, 2)).act("firstAid", { medic: "vasil" });
    expect(scene.dice(always(6)).set({ hp: 0 }, "vasil").accept("vasil").person.hp).toBe(0);
  });

  it("costs two dice on oneself", () => {
    const scene = play({ ...vasil, injuries: [lung] })
      .dice(pool(4, 1), [3, 5])
      .act("stabilise", treatment("doctorsBag"));
    expect(scene.person.injuries[0].fatal).toBe(false);
  });

  it("refuses a medic without the skill, a broken one, a bag against radiation, and a patient still in vacuum", () => {
    const stabilise = (scene, equipment) => () =>
      scene.act("stabilise", treatment(equipment, scene.person.injuries[0].id));
    expect(stabilise(ward({ injuries: [lung] }, { stats: { medicurgy: 0 } }), "medlab")).toThrow("noMedicurgy");
    expect(stabilise(ward({ injuries: [lung] }, { hp: 0 }), "medlab")).toThrow("cannotAct");
    expect(stabilise(ward({ injuries: [{ ...lung, cause: "radiation" }] }), "doctorsBag")).toThrow(
      "reason.needsBetterGear",
    );
    expect(stabilise(ward({ hp: 0 }).dice([1]).expose({ vacuum: true }), "medlab")).toThrow("reason.needsAir");
  });
});
