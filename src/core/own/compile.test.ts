import { describe, expect, it } from "vitest";
import { crew } from "../../../test/support/coriolis.js";
import { d, persona } from "../../../test/support/exp.js";
import { always, pool, Scene } from "../../../test/support/scene.js";
import { RULE_SETS } from "../rule-sets.js";
import { DAY, HOUR } from "../time.js";
import { passThrough, stepAt } from "../timeline.js";
import { withOwnHazards } from "./compile.js";
import { readDefinition } from "./definition.js";

function playing(rules, person, given, naturalRecovery = false) {
  const definition = readDefinition(rules, { id: "spores", name: "Spores", every: HOUR, ...given });
  return new Scene(withOwnHazards(rules, [definition]), [person], { options: { naturalRecovery } });
}
const IN = { spores: true };
const OUT = { spores: false };

describe("under Coriolis", () => {
  const play = (given, parts, recovers) => playing(RULE_SETS.coriolis, crew(parts), given, recovers);

  it("counts sixes, and rolls armor only where it helps", () => {
    const armored = { stats: { armor: 4 } };
    expect(play({ pool: 5 }, armored).expose(IN).dice(pool(5, 3)).pass(HOUR).person.hp).toBe(4);
    const helped = play({ pool: 5, armorHelps: true }, armored).expose(IN);
    expect(helped.dice(pool(5, 3), pool(4, 2)).pass(HOUR).person.hp).toBe(6);
  });

  it("strikes on entering, grows, and starts afresh after a break", () => {
    const scene = play({ damage: 1, grows: true, onEntering: true }, { hp: 20, maxHp: 20 });
    expect(scene.expose(IN).pass(2 * HOUR).person.hp).toBe(20 - 1 - 2 - 3);
    expect(scene.expose(OUT).expose(IN).person.hp).toBe(13);
  });

  it("keeps the part of an interval that has run", () => {
    const scene = play({ damage: 1 })
      .expose(IN)
      .pass(HOUR - 1)
      .expose(OUT)
      .pass(DAY);
    expect([scene.person.hp, scene.expose(IN).pass(1).person.hp]).toEqual([7, 6]);
  });

  it("waits for a prayer after a failed test, and a six then avoids it", () => {
    const scene = play({ damage: 2, test: "force", modifier: -1 }, { attended: true }).expose(IN);
    expect(scene.dice(pool(2)).pass(2 * HOUR - 1).person).toMatchObject({ hp: 7, rolls: [{ kind: "resistByForce" }] });
    expect(scene.dice(pool(2, 1)).pray().person).toMatchObject({ hp: 7, rolls: [] });
    expect(scene.dice(pool(2)).pass(HOUR).accept().person.hp).toBe(5);
  });

  it("lets a failed test stand when the hazard is next due, and then rolls anew", () => {
    const scene = play({ damage: 2, test: "force", modifier: -1 }, { attended: true }).expose(IN);
    expect(scene.dice(pool(2), pool(2)).pass(2 * HOUR).person).toMatchObject({
      hp: 5,
      rolls: [{ kind: "resistByForce" }],
    });
  });

  it("loses no turn to the rolls of someone whom nobody answers for", () => {
    const scene = play({ every: "turn", damage: 1, test: "force" }).expose(IN).dice(always(1));
    expect(scene.pass(50).accept().person.hp).toBe(2);
  });

  it("deals one fatal injury once the damage past broken reaches the Crit Rating", () => {
    expect(play({ damage: 8, critRating: 2 }).expose(IN).pass(HOUR).person.injuries).toEqual([]);
    const scene = play({ damage: 9, critRating: 2 })
      .expose(IN)
      .dice([4])
      .pass(3 * HOUR);
    expect([scene.person.injuries, scene.diesAt]).toMatchObject([[{ name: "Spores", fatal: true }], 5 * HOUR]);
  });

  it("takes Mind Points, and at none they are broken until they have one again", () => {
    const scene = play({ damage: 3, harms: "mind" }, { stats: { mindPoints: 5 } }).expose(IN);
    expect([scene.pass(HOUR).person.stats.mindPoints, scene.state]).toEqual([2, "ok"]);
    expect([scene.pass(DAY).person.stats.mindPoints, scene.state, scene.person.hp]).toEqual([0, "broken", 7]);
    expect(scene.set({ stats: { ...scene.person.stats, mindPoints: 1 } }).state).toBe("ok");
  });

  it("stops healing only for those whom it reaches", () => {
    const given = { every: DAY, damage: 1, stopsHealing: true, protectedBy: ["vacuumShelter"] };
    const scene = play(given, { hp: 3 }, true).expose(IN);
    expect(scene.pass(3 * HOUR).person.hp).toBe(3);
    expect(scene.set({ granted: [{ trait: "vacuumShelter", source: "Crawler" }] }).pass(DAY).person.hp).toBe(7);
  });
});

describe("under EXP", () => {
  const play = (given, parts, recovers) => playing(RULE_SETS.exp, persona(parts), given, recovers);

  it("saves on CON plus level less the intensity", () => {
    const scene = play({ damage: "1d4+1", test: "toxin", intensity: 5 }).expose(IN);
    expect(scene.dice(d(20, 8)).pass(HOUR).person.hp).toBe(1000);
    expect(scene.dice(d(20, 9), d(4, 3)).pass(HOUR).person.hp).toBe(996);
  });

  it("rolls an attribute on the die of its difficulty, each turn of a combat", () => {
    const scene = play({ every: "turn", damage: 2, test: "dex", difficulty: "tough" }, { inCombat: true }).expose(IN);
    expect(scene.pass(60).dice(d(50, 15)).turn().person.hp).toBe(1000);
    expect(scene.dice(d(50, 16)).turn().person.hp).toBe(998);
  });

  it("stops healing", () => {
    const scene = play({ every: 30 * DAY, damage: 1, stopsHealing: true }, { hp: 500 }, true).expose(IN);
    expect([scene.pass(3 * DAY).person.hp, scene.expose(OUT).pass(3 * DAY).person.hp]).toEqual([500, 503]);
  });
});

it("strikes on entering in a combat too, and again on their turn, but once for someone who only crosses it", () => {
  const given = { every: "turn", damage: 1, onEntering: true };
  const scene = playing(RULE_SETS.exp, persona({ inCombat: true }), given);
  const outside = scene.person;
  expect(scene.expose(IN).person.hp).toBe(999);
  expect(passThrough(outside, scene.person, stepAt(scene.context, 0, [])).hp).toBe(999);
  expect(scene.turn().person.hp).toBe(998);
});
