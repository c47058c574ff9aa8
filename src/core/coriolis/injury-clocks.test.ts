import { describe, expect, it } from "vitest";
import { play } from "../../../test/support/coriolis.js";
import { retime } from "../retime.js";
import { DAY, HOUR } from "../time.js";
import { stepAt } from "../timeline.js";
import { coriolis } from "./index.js";

const injury = (parts) => ({
  id: "cut",
  cause: null,
  name: "Cut",
  fatal: false,
  timeLimit: "",
  healTime: "",
  template: null,
  attempts: [],
  ...parts,
});
const fatal = (timeLimit) => injury({ fatal: true, timeLimit, addedInPlay: true });
const add = (added, ...rolls) =>
  play()
    .dice(...rolls)
    .set({ injuries: [added] });
const edit = (scene, parts) => scene.set({ injuries: [{ ...scene.person.injuries[0], ...parts }] });
const start = (scene) => scene.act("timeInjury", { subject: "cut" });
const healsAt = (scene) => scene.person.timers.find(({ hazard }) => hazard === "mending")?.dueAt;
const offered = ({ person }) =>
  coriolis.actions.filter((action) => action.subjects?.(person).length).map(({ id }) => id);
const questions = ({ person }) =>
  coriolis.actions
    .filter((action) => action.subjects?.(person).some((id) => action.question?.(person, id)))
    .map(({ id }) => id);

describe("the times on an injury", () => {
  it.each([
    ["2D6", [[3, 4]], 7 * DAY],
    ["2D6+2 days", [[3, 4]], 9 * DAY],
    ["D3 days", [{ sides: 3, faces: [2] }], 2 * DAY],
    ["One turn", [], 10],
    ["1D6 rodadas", [[5]], 50],
  ])("are read as people write them: %s", (healTime, rolls, seconds) => {
    expect(healsAt(start(add(injury({ healTime }), ...rolls)))).toBe(seconds);
  });

  it.each(["-", "–", " — "])("are none where they are a dash: %s", (dash) => {
    expect(offered(add(injury({ healTime: dash })))).toEqual([]);
    expect(questions(add(fatal(dash)))).toEqual([]);
  });

  it("are halved by Regenerate", () => {
    expect(
      healsAt(
        start(
          add(injury({ healTime: "D6 days" }))
            .set({ switches: ["regenerate"] })
            .dice([3]),
        ),
      ),
    ).toBe(36 * HOUR);
  });
});

describe("a fatal injury", () => {
  it("starts its clock when it is added in play", () => {
    const scene = add(fatal("D6 hours"), [2]);
    expect([scene.diesAt, questions(scene), scene.pass(2 * HOUR).state]).toEqual([2 * HOUR, [], "dead"]);
    expect(scene.dice([1]).act("revive").diesAt).toBeNull();
  });

  it("is put to the GM when it is older", () => {
    const scene = add(injury({ fatal: true, timeLimit: "1 hour" })).pass(DAY);
    expect([scene.state, questions(scene)]).toEqual(["ok", ["timeInjury"]]);
    expect([start(scene).diesAt, questions(scene)]).toEqual([DAY + HOUR, []]);
  });

  it.each(["soon", "D6", ""])("is put to the GM when its time cannot be read: “%s”", (text) => {
    const scene = add(fatal(text)).pass(DAY);
    expect([scene.state, questions(scene)]).toEqual(["ok", ["giveTime"]]);
    expect(() => scene.act("giveTime", { subject: "cut", injuryTime: "later" })).toThrow("notASpan");
    expect(scene.act("giveTime", { subject: "cut", injuryTime: "2 hours" }).diesAt).toBe(DAY + 2 * HOUR);
  });

  it("is not started again by an undo", () => {
    const scene = play();
    const step = stepAt(scene.context, 0, [], { entryForgiven: true });
    scene.set(retime({ ...scene.person, injuries: [fatal("D6 hours")] }, step));
    expect([scene.diesAt, questions(scene)]).toEqual([null, ["timeInjury"]]);
  });
});

describe("an edit to a running clock's time", () => {
  const halfGone = () => add(fatal("1 hour")).pass(HOUR / 2);

  it("counts from when the clock started", () => {
    expect(edit(halfGone(), { timeLimit: "3 days" }).diesAt).toBe(3 * DAY);
    expect(healsAt(edit(start(add(injury({ healTime: "2 days" }))).pass(DAY), { healTime: "5" }))).toBe(5 * DAY);
  });

  it("is no edit, even after an Undo, when the same time is written another way", () => {
    const scene = halfGone();
    const step = stepAt(scene.context, HOUR / 2, [], { entryForgiven: true });
    scene.set(retime({ ...scene.person, injuries: [fatal("60 min")] }, step));
    expect(scene.diesAt).toBe(HOUR);
  });

  it("stops the clock and asks the GM when it is undone, for the item keeps the new time", () => {
    const scene = halfGone();
    const step = stepAt(scene.context, HOUR / 2, [], { entryForgiven: true });
    scene.set(retime({ ...scene.person, injuries: [fatal("3 days")] }, step));
    expect([scene.pass(HOUR).person.dead, questions(scene)]).toEqual([false, ["timeInjury"]]);
  });

  it("kills nobody on the spot", () => {
    expect(edit(halfGone(), { timeLimit: "10 min" }).diesAt).toBe(HOUR / 2 + 600);
  });

  it("stops the clock for as long as it cannot be read", () => {
    const scene = edit(halfGone(), { timeLimit: "3 dyas" }).pass(HOUR / 2);
    expect([scene.state, scene.kinds.at(-1), questions(scene)]).toEqual(["ok", "injuryClockStopped", ["giveTime"]]);
    expect(edit(scene, { timeLimit: "3 days" }).diesAt).toBe(HOUR + 3 * DAY);
  });

  it("is none when it only says what was left at a failed treatment", () => {
    const scene = play([{ injuries: [injury({ healTime: "7 days" })] }, { uuid: "medic", stats: { medicurgy: 1 } }]);
    start(scene)
      .pass(2 * DAY)
      .dice([1, 1, 1, 1])
      .act("shorten", { medic: "medic", subject: "cut" });
    expect(healsAt(edit(scene.pass(1), { healTime: "5 d" }))).toBe(7 * DAY);
  });

  it("is none when it only says what was rolled", () => {
    const scene = edit(start(add(injury({ healTime: "2D6" }), [3, 4])), { healTime: "7 d" });
    expect([scene.kinds, healsAt(scene)]).toEqual([["mending"], 7 * DAY]);
  });
});

it("raises the maximum of hit points at the moment an injury heals in a skip", () => {
  const modifiers = [{ item: "cut", name: "Cut", stat: "maxHp", value: -2, onReroll: false, automatic: true }];
  const scene = start(play({ hp: 5, maxHp: 5, modifiers, injuries: [injury({ healTime: "1 day" })] }));
  expect(scene.pass(DAY + 2 * HOUR).person).toMatchObject({ hp: 7, maxHp: 7, modifiers: [] });
});
