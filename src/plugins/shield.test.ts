import { expect, it, vi } from "vitest";
import { gameWith } from "../../test/support/add-on.js";
import { Scene } from "../../test/support/scene.js";
import { command } from "../app/world/command.js";
import { withOwnHazards } from "../core/own/compile.js";
import { readDefinition } from "../core/own/definition.js";
import { Refusal } from "../core/refusal.js";
import { shieldGame } from "./shield.js";

const boom = () => {
  throw new Error("boom");
};

it.each([
  ["throws", boom],
  ["returns nothing", () => undefined],
])("time still passes when the strike of a game's hazard kit %s", (_what, strike) => {
  const onFault = vi.fn();
  const hazardKit = { fields: [], protections: [], examples: [], needs: boom, describe: boom, strike };
  const { rules } = shieldGame({ rules: { ...gameWith(), hazardKit } }, onFault);
  const gas = readDefinition(rules, { id: "gas", name: "Gas", every: 60, damage: 1 });
  const scene = new Scene(withOwnHazards(rules, [gas]), [{ uuid: "a", hp: 7, maxHp: 7, conditions: { gas: true } }]);
  onFault.mockClear();
  expect(scene.pass(60).person.hp).toBe(7);
  expect(onFault).toHaveBeenCalledOnce();
});

it("a preset whose night throws has no night", () => {
  const onFault = vi.fn();
  const { rules } = shieldGame({ rules: { ...gameWith(), presetNights: { tundra: boom } } }, onFault);
  expect(rules.presetNights.tundra(3600)).toEqual({});
  expect(onFault).toHaveBeenCalledOnce();
});

it("a game's command that throws fails and is reported, and one that refuses only fails", () => {
  const onFault = vi.fn();
  const refuse = () => {
    throw new Refusal("gmOnly");
  };
  const given = { thaw: command({}, boom), freeze: command({}, refuse) };
  const { commands } = shieldGame({ rules: gameWith(), commands: given }, onFault);
  expect(commands.freeze.run).toThrow(Refusal);
  expect(onFault).not.toHaveBeenCalled();
  expect(commands.thaw.run).toThrow("boom");
  expect(onFault).toHaveBeenCalledOnce();
});
