import { expect, it } from "vitest";
import { createScene, token } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

/** The GM's raider drives a grav bike, with 7 dice and Weapon Damage 2. Nadira is on foot. */
async function street() {
  const table = await openTable();
  const { gm } = table;
  await gm.person("Nadira", { owner: "player1" });
  await gm.person("Raider", { type: "npc", agility: 3, pilot: 2 });
  await gm.run(async () => void (await hh().createVehicle("gravBike")));
  await gm.api("board", "@Grav bike", "@Raider", { driver: true });
  const ram = async (...faces) => {
    await gm.dice(faces);
    await gm.api("ram", "@Grav bike", "@Nadira");
  };
  return { ...table, ram, hp: async () => (await gm.status("Nadira")).hp };
}

it("holds a ram back while the Defend dialog is open", async () => {
  const { gm, player1, ram, hp } = await street();
  await ram(6, 6);
  await player1.click("Defend…", player1.cards.last());
  const dialog = player1.window("Defend: Nadira");
  await expectText(dialog, "Dice: 3");
  await gm.api("decide", "@Raider", "accept");
  expect(await hp()).toBe(7);
  await player1.screenshot("defence-declared");
  await gm.dice([6, 6, 6]);
  await player1.click("Defend", dialog);
  await expectText(player1.cards, "The defence cancels every six");
  expect(await hp()).toBe(7);
});

it("rams only at Close Range, points out a long drive, and offers Defend on the target's gauges", async () => {
  const { gm, player1, hp } = await street();
  const tokens = [
    ["Nadira", 18, 12],
    ["Grav bike", 1, 12],
  ];
  await createScene(gm, "Street", { tokens });
  await gm.click("Combat");
  await gm.click("Begin combat");
  await token(gm, "Nadira").dispatchEvent("contextmenu");
  await gm.click("Ram…", await gm.sheet("Grav bike"));
  const form = gm.window("Ram: Nadira");
  await gm.click("Ram", form);
  await expectText(form, "Grav bike is 32 m from Nadira. A ram needs Close Range");

  // Its Movement Rate is 30, and a square is 2 m.
  await gm.drag("Grav bike", 16, 12);
  expect(await gm.notices()).toEqual([]);
  await gm.drag("Grav bike", 1, 12);
  await gm.drag("Grav bike", 17, 12);
  expect(await gm.notices()).toEqual(["Grav bike has gone 32 m in one move. Its Movement Rate is 30."]);

  await gm.dice([6, 6]);
  await gm.click("Ram", form);
  const defend = player1.frame.locator(".hh-gauges").getByRole("button", { name: "Defend…" });
  await defend.click();
  await gm.dice([6]);
  await player1.click("Defend", player1.window("Defend: Nadira"));
  await expectCount(defend, 0);
  await player1.click("Accept", player1.frame.locator(".hh-gauges"));
  await gm.api("decide", "@Raider", "accept");
  // One of the two sixes is cancelled, which leaves the Weapon Damage.
  await expect.poll(hp).toBe(7 - 2);
});

it("lets the ram land when the dialog is closed, or its window is", async () => {
  const { gm, player1, ram, hp, leave } = await street();
  const declare = async () => {
    await ram(6);
    await player1.click("Defend…", player1.cards.last());
    await player1.window("Defend: Nadira").waitFor();
    await gm.api("decide", "@Raider", "accept");
  };
  await declare();
  await player1.window("Defend: Nadira").getByRole("button", { name: /close/i }).click();
  await expect.poll(hp).toBe(5);
  await declare();
  await leave("player1");
  await gm.click("Do not defend", gm.cards.last());
  await expect.poll(hp).toBe(3);
});

it("defends against the ram of the card that the button is on", async () => {
  const { gm, player1, ram, hp } = await street();
  await ram(6);
  await ram(6, 6, 6);
  const buttons = player1.cards.getByRole("button", { name: "Defend…" });
  await expectCount(buttons, 2);
  await gm.dice([6, 6, 6]);
  await buttons.last().click();
  await player1.click("Defend", player1.window("Defend: Nadira"));
  await expectCount(player1.window("Defend: Nadira"), 0);
  await expectCount(buttons, 1);
  await gm.api("decide", "@Raider", "accept");
  await gm.api("decide", "@Raider", "accept");
  expect(await hp()).toBe(5);
});

it.each([
  ["in silence", () => void Hooks.on("preCreateActor", () => false)],
  [
    "with an error",
    () => void ((console.error = () => {}), (Actor.create = () => Promise.reject(new Error("Unknown type")))),
  ],
])("says so when the host refuses a vehicle %s", async (_how, refuse) => {
  const { gm } = await openTable({ users: "gm" });
  await gm.run(refuse);
  await expect(gm.api("createVehicle", "crawler")).rejects.toThrow("refused to create a vehicle");
});
