import { describe, expect, it } from "vitest";
import { play } from "../../../test/support/coriolis.js";
import { always, pool } from "../../../test/support/scene.js";
import { fromFormat1 } from "./old-formats.js";
import { HOUR, MINUTE } from "../time.js";

const fighting = (stats) => play({ inCombat: true, stats, state: { suitSearch: "nearby" } }).expose({ vacuum: true });

describe("vacuum", () => {
  it("tests Force at 0, -1, -2, and then with two dice that must both be sixes", () => {
    const scene = fighting({ strength: 2, force: 1 }).dice(pool(3, 1), pool(2, 1), pool(1, 1), [6, 6]);
    expect(scene.turn().turn().turn().turn().person.rolls).toEqual([]);
    expect(scene.dice([6, 5]).turn().person.rolls[0]).toMatchObject({ desperate: true, details: { modifier: -4 } });
  });

  it("tests at once outside combat, and then each ten seconds", () => {
    const scene = play().dice(pool(3, 1), pool(2, 1)).expose({ vacuum: true }).pass(19);
    expect(scene.events.map(({ at }) => at)).toEqual([0, 10]);
  });

  it("leaves a combatant to the tracker", () => {
    expect(fighting().pass(HOUR).events).toEqual([]);
  });

  it("leaves hit points alone until a failure stands, then breaks, with death in D6 minutes", () => {
    const scene = fighting().dice(pool(3)).turn();
    expect(scene.person.hp).toBe(7);
    scene.dice([3]).accept();
    expect([scene.person.hp, scene.state, scene.diesAt]).toEqual([0, "broken", 3 * MINUTE]);
    expect([scene.pass(3 * MINUTE - 1).state, scene.pass(1).state]).toEqual(["broken", "dead"]);
  });

  it("rerolls all but the sixes on a prayer, with more dice if it was prepared", () => {
    const scene = fighting({ strength: 0 }).dice([6, 1]).turn().dice([1, 1, 6]).pray("a", 2);
    expect(scene.person).toMatchObject({ hp: 7, rolls: [] });
  });

  it("lets a failure stand when the clock moves on, and counts death from the roll", () => {
    expect(play().dice(pool(3), [2]).expose({ vacuum: true }).pass(MINUTE).diesAt).toBe(2 * MINUTE);
  });

  it("lets a failure come to nothing if air is back before it stands", () => {
    const scene = fighting().dice(pool(3)).turn().expose({ vacuum: false }).accept();
    expect([scene.kinds.at(-1), scene.person.hp]).toEqual(["rollVoid", 7]);
  });

  it("allows no try for a suit while a failed Force test waits", () => {
    expect(() => fighting().dice(pool(3)).turn().act("suitUp")).toThrow("forceFirst");
  });

  it("gives the broken no test", () => {
    expect(play({ hp: 0 }, { dice: always(2) }).expose({ vacuum: true }).kinds).toEqual([
      "vacuumCollapse",
      "fatalInjury",
    ]);
  });

  it("allows one Dexterity test for a suit each turn, and starts afresh once protected", () => {
    const scene = fighting({ dexterity: 1 }).dice(pool(3, 1), pool(5)).turn().act("suitUp").accept();
    expect(() => scene.act("suitUp")).toThrow("suitTried");
    scene.dice(pool(2, 1), pool(5, 1)).turn().act("suitUp").turn();
    expect(scene.kinds.slice(-2)).toEqual(["testPassed", "suited"]);
    expect(scene.dice(pool(3, 1)).set({ switches: [] }).turn().events.at(-1).words.modifier).toBeCloseTo(0);
  });

  it("gives an Exo Specialist two more dice", () => {
    const scene = fighting()
      .set({ switches: ["exoSpecialist"] })
      .dice(pool(3, 1), pool(6, 1))
      .turn()
      .act("suitUp");
    expect(scene.person.switches).toContain("vacuumSuit");
  });

  it("wants the Force test first, and lets the suit come off again", () => {
    expect(() => fighting().act("suitUp")).toThrow("not available");
    expect(fighting().dice(always(6)).turn().act("suitUp").act("unsuit").person.switches).toEqual([]);
  });

  it("goes on testing someone who is dying but back on their feet", () => {
    const scene = fighting().dice(always(1)).turn().accept().set({ hp: 3 });
    expect(scene.dice(pool(3, 1)).turn().kinds.at(-1)).toBe("testPassed");
  });

  it("ends the death clock on a rescue", () => {
    const scene = fighting().dice(always(1)).turn().accept().act("rescue");
    expect([scene.diesAt, scene.person.injuries, scene.pass(30 * MINUTE).state]).toEqual([null, [], "broken"]);
  });

  it("does not end it for air alone", () => {
    expect(fighting().dice(always(1)).turn().accept().expose({ vacuum: false }).pass(MINUTE).state).toBe("dead");
  });
});

describe("a sealed suit", () => {
  const suited = () => play({ switches: ["vacuumSuit"] }).expose({ vacuum: true });

  it("has eight hours of oxygen, over however many outings", () => {
    const scene = suited()
      .pass(5 * HOUR)
      .expose({ vacuum: false })
      .pass(MINUTE)
      .expose({ vacuum: true })
      .pass(3 * HOUR - 1);
    expect(scene.kinds).toEqual([]);
    expect(scene.pass(1).kinds.at(-1)).toBe("outOfAir");
  });

  it("stops time when it runs out, with the first Force test a turn later", () => {
    const scene = suited().pass(9 * HOUR, { stopFor: () => true });
    expect([scene.world.at, scene.stop.reason, scene.pass(9).kinds]).toEqual([8 * HOUR, "outOfAir", ["outOfAir"]]);
    expect(scene.dice(pool(3, 1)).pass(1).kinds).toEqual(["outOfAir", "testPassed"]);
  });

  it("gives no last breath to someone who goes out again with it empty", () => {
    const scene = suited()
      .pass(8 * HOUR)
      .expose({ vacuum: false });
    expect(scene.dice(pool(3, 1)).expose({ vacuum: true }).kinds.at(-1)).toBe("testPassed");
  });

  it("is refilled by an hour in air", () => {
    expect(
      suited()
        .pass(7 * HOUR)
        .expose({ vacuum: false })
        .pass(HOUR)
        .expose({ vacuum: true })
        .pass(7 * HOUR).kinds,
    ).toEqual([]);
  });

  const shell = { id: "shell", name: "Exo shell", traits: ["vacuumSuit"], inUse: true, stowable: true, notes: {} };
  const wearing = { gear: [shell], granted: [{ trait: "vacuumSuit", source: shell.name }] };
  const oxygen = { hazard: "oxygen", subject: "", lengthSeconds: 8 * HOUR };

  const saved = (timer) => ({ timers: [timer], state: fromFormat1({}, {}, [timer]) });

  it("goes on with the clock of a format 1 world, running or held", () => {
    const running = play({
      ...wearing,
      conditions: { vacuum: true },
      ...saved({ ...oxygen, dueAt: 90, leftSeconds: 0 }),
    });
    expect(running.pass(90).events).toMatchObject([{ kind: "outOfAir", at: 90 }]);
    const held = play({ ...wearing, ...saved({ ...oxygen, dueAt: null, leftSeconds: 90 }) });
    expect(held.person.gear[0].notes).toEqual({ air: 90 });
  });

  it("stays empty if a format 1 world says so", () => {
    expect(play({ ...wearing, state: fromFormat1({ outOfAir: 1 }, {}, []) }).person).toMatchObject({
      gear: [{ notes: { air: 0 } }],
    });
  });
});
