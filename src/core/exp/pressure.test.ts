import { describe, expect, it } from "vitest";
import { attack, d, dice, play, UNIT } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { stepAt } from "../timeline.js";
import { retime } from "../retime.js";
import { DAY } from "../time.js";
import { airAt, airWate } from "./pressure.js";

/** The seconds until she is unconscious, and until she is dead. */
function fate(scene) {
  const watch = { stopFor: ({ isPlayer }) => isPlayer };
  return [scene.pass(DAY, watch).world.at, scene.pass(DAY, watch).world.at];
}

describe("low pressure", () => {
  // prettier-ignore
  it.each([[1, "normal"], [0.7, "normal"], [0.69, "hypoxia"], [0.41, "hypoxia"], [0.4, "dysbaria"], [0.12, "dysbaria"], [0.11, "anoxia"], [0.06, "anoxia"], [0.05, "ebullia"], [0, "ebullia"]])(
    "of %d ATM is %s", (atm, band) => expect(airAt(atm)).toBe(band));

  it("blacks her out for 1d20 units in hypoxia, only on exertion", () => {
    const scene = play().expose({ pressure: 0.5 }).pass(DAY);
    expect(scene.dice(d(20, 13)).act("exert").state).toBe("ok");
    scene.dice(d(20, 14), d(20, 7)).act("exert");
    expect([scene.pass(6 * UNIT).state, scene.pass(UNIT).state]).toEqual(["unconscious", "ok"]);
  });

  it("counts getting into combat as one exertion", () => {
    const scene = play().expose({ pressure: 0.5 }).dice(d(20, 1)).set({ inCombat: true });
    expect(scene.turn().turn().kinds).toEqual(["rollPassed"]);
  });

  it("asks a hard CON roll for getting into combat in dysbaria", () => {
    const scene = play({ conditions: { pressure: 0.3 } }, { dice: always(1) });
    expect(scene.dice(d(30, 14), d(20, 5)).set({ inCombat: true }).state).toBe("unconscious");
  });

  it("asks it only once of a combatant who enters that band", () => {
    const scene = play({ inCombat: true }).dice(...attack(4, 4, 4, 20), d(30, 13));
    expect(scene.expose({ pressure: 0.3 }).dice().turn().state).toBe("ok");
  });

  it.each([
    [4, 27],
    [3, 14],
  ])("of 0.3 ATM, at intensity 10 for 27 with a save of %i, costs %i", (save, damage) => {
    const scene = play()
      .dice(...attack(4, 10, 27, save), d(30, 13))
      .expose({ pressure: 0.3 });
    expect([scene.person.hp, scene.state]).toEqual([1000 - damage, "ok"]);
    expect(scene.dice().expose({ pressure: 0.2 }).expose({ pressure: 1 }).person.hp).toBe(1000 - damage);
  });

  it("of 0.1 ATM leaves CON 12 awake for 12 units, and dead 90 later", () => {
    const scene = play()
      .dice(...attack(6, 6, 6, 20), d(30, 13))
      .expose({ pressure: 0.1 });
    expect(scene.diesAt).toBe(102 * UNIT);
    expect([...fate(scene), scene.state]).toEqual([12 * UNIT, 102 * UNIT, "dead"]);
  });

  it("of 0 ATM leaves her awake for 3 units, and dead 12 later", () =>
    expect(
      fate(
        play()
          .dice(...attack(8, 8, 8, 20), d(50, 13))
          .expose({ pressure: 0 }),
      ),
    ).toEqual([3 * UNIT, 15 * UNIT]));

  it("counts those units in her own turns in combat", () => {
    const scene = play({ inCombat: true, conditions: { pressure: 0 } }, { dice: always(1) });
    const states = Array.from({ length: 15 }, () => scene.pass(UNIT).turn().state);
    expect(states).toEqual(["ok", "ok", ...Array(12).fill("unconscious"), "dead"]);
  });

  it("starts the clock of her death if she faints at once", () => {
    const scene = play()
      .dice(...attack(8, 8, 8, 20), d(50, 14))
      .expose({ pressure: 0 });
    expect([scene.state, scene.diesAt]).toEqual(["unconscious", 12 * UNIT]);
  });

  it.each([
    [0.1, 6, (scene) => scene.expose({ pressure: 1 })],
    [0, 8, (scene) => scene.expose({ pressure: 0.3 })],
    [0, 8, (scene) => scene.act("rescue")],
  ])("of %d ATM attacks again with %id4 on rescue", (pressure, count, rescue) => {
    const scene = play({ conditions: { pressure } }, { dice: always(1) }).pass(13 * UNIT);
    const { hp } = scene.person;
    rescue(scene.dice(...attack(count, 20, 50, 20)));
    expect([scene.person.hp, scene.state, scene.diesAt]).toEqual([hp - 50, "ok", null]);
  });

  it("shortens her clocks as it worsens, and never lengthens them", () => {
    const scene = play({ conditions: { pressure: 0.1 } }, { dice: always(1) }).pass(10 * UNIT);
    expect(scene.expose({ pressure: 0 }).diesAt).toBe(24 * UNIT);
    expect(scene.pass(3 * UNIT).expose({ pressure: 0.1 }).diesAt).toBe(24 * UNIT);
  });

  it.each(["vacuumSuit", "pressureGear", "robot"])("does nothing through %s", (trait) =>
    expect(
      play({ switches: [trait] })
        .expose({ pressure: 0, smoke: true })
        .pass(DAY).events,
    ).toEqual([]),
  );

  it("rolls nothing for entering just after an undo", () => {
    const { person, context } = play();
    const events = [];
    const placed = retime(
      { ...person, conditions: { pressure: 0, gravity: 0 } },
      stepAt(context, 0, events, { entryForgiven: true }),
    );
    expect([events, context.rules.diesAt(placed, 0, context.options)]).toEqual([[], 15 * UNIT]);
  });
});

describe("a rescue where she lies", () => {
  const rescued = (conditions) => play({ conditions }, { dice: always(1) }).act("rescue");

  it.each([
    [{ pressure: 0 }, 15 * UNIT],
    [{ pressure: 0.1 }, 102 * UNIT],
    [{ smoke: true }, 102 * UNIT],
    [{ depth: 1 }, 24 * UNIT + 180],
  ])("from %j lasts while that does, and not into the next time", (conditions, seconds) => {
    const scene = rescued(conditions).pass(DAY);
    expect([scene.state, scene.diesAt, scene.person.switches]).toEqual(["ok", null, []]);
    expect(scene.set({ conditions: {} }).expose(conditions).diesAt).toBe(DAY + seconds);
  });

  it("brings no third attack as the pressure comes back", () =>
    expect(rescued({ pressure: 0 }).dice().expose({ pressure: 0.3 }).state).toBe("ok"));

  it("still keeps off the smoke once the hull is sealed, but not a new breach", () => {
    const scene = rescued({ pressure: 0, smoke: true }).expose({ pressure: 1 });
    expect([scene.diesAt, scene.expose({ pressure: 0 }).diesAt]).toEqual([null, 15 * UNIT]);
  });
});

describe("high pressure", () => {
  it("presses down with 225 kg more at 1.5 ATM", () =>
    expect(airWate(play().expose({ pressure: 1.5 }).person)).toBe(225));

  it("does nothing until the referee gives it numbers, and then crushes robots too", () => {
    const scene = play({ switches: ["robot"] })
      .expose({ pressure: 1.5 })
      .pass(DAY);
    scene.expose({ pressureLimit: 1.5, pressureDice: 3 }).pass(DAY);
    expect(
      scene
        .dice(dice(3, 6, 11))
        .expose({ pressure: 2 })
        .pass(UNIT).person.hp,
    ).toBe(989);
  });
});

describe("smoke and drowning", () => {
  it("runs anoxia's clocks for smoke, after the delay and without dysbaria", () => {
    const scene = play().expose({ smoke: true, smokeDelay: 5 }).dice(d(30, 1));
    expect([...fate(scene), scene.person.hp]).toEqual([17 * UNIT, 107 * UNIT, 1000]);
  });

  it("lets CON 12 struggle under water for 24 units, and die 3 minutes later", () =>
    expect(fate(play().expose({ depth: 1 }))).toEqual([24 * UNIT, 24 * UNIT + 180]));

  it("brings round someone who is pulled out", () => {
    const scene = play().expose({ depth: 1 }).pass(100).expose({ depth: 0 });
    expect([scene.state, scene.diesAt, scene.person.hp]).toEqual(["ok", null, 1000]);
  });
});
