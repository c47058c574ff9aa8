// What moves people from one place to another, through Foundry's own tokens.
import { expect, it } from "vitest";
import { activate, createScene, HOUR, openConsole, region, squareOf, token } from "./console-support.js";
import { expectCount, expectText, openTable } from "./support/table.js";

const conditions = async (gm, name) => (await gm.status(name)).conditions;

/** Nadira and a crawler have tokens on the active ice, where it is cold. */
async function ice() {
  const table = await openTable();
  const { gm } = table;
  await gm.person("Nadira", { owner: "player1" });
  await gm.run(async () => void (await hh().createVehicle("crawler")));
  await createScene(gm, "Ice", {
    tokens: [
      ["Nadira", 2, 3],
      ["Crawler", 4, 3],
    ],
  });
  await gm.api("expose", "@Ice", { cold: HOUR });
  await gm.dice([]);
  return table;
}

/** As Foundry teleports or pastes: it makes tokens from the old ones' data, and deletes those. */
async function transfer(gm, from, to, names, order = "create first") {
  await gm.run(
    async ([from, to, names, order]) => {
      const old = names.map((name) => named(from).tokens.getName(name).toObject());
      const steps = [
        () =>
          named(to).createEmbeddedDocuments(
            "Token",
            old.map(({ _id, ...data }) => data),
          ),
        () =>
          named(from).deleteEmbeddedDocuments(
            "Token",
            old.map(({ _id }) => _id),
          ),
      ];
      for (const step of order === "create first" ? steps : steps.reverse()) await step();
    },
    [from, to, names, order],
  );
  await gm.settled();
}

it("offers to move those whom a new map has not taken out of a harmful place", async () => {
  const { gm } = await ice();
  await createScene(gm, "Town", { tokens: [["Nadira", 2, 3]] });
  const desk = await openConsole(gm);
  await activate(gm, "Town");
  await expectText(desk.window, "Not with their tokens on Town: Nadira.");
  await expectText(desk.window, "If they have left, they go to: Town.");
  await desk.press("Move them there");
  await expectText(desk.row("Nadira"), "Nothing");
  await expectCount(desk.window.getByText(/Not with their tokens|Held on/), 0);
});

it("follows a player who drags their token on another scene", async () => {
  const { gm, player1 } = await ice();
  await createScene(gm, "Plant", {
    regions: [region("Core", [8, 2, 4, 4], { radiation: "weak" })],
    tokens: [["Nadira", 2, 3]],
  });
  await activate(gm, "Plant");
  await gm.drag("Nadira", 3, 3);
  expect(await gm.status("Nadira")).toMatchObject({ inPlay: false });
  await token(player1, "Nadira").dragTo(player1.frame.locator(".region", { hasText: "Core" }));
  await expect.poll(() => conditions(gm, "Nadira")).toEqual({ radiation: "weak" });
  expect(await gm.status("Nadira")).toMatchObject({ inPlay: true });
});

it("offers They got out when a passenger's token moves alone, and not once the vehicle's has moved too", async () => {
  const { gm, player1 } = await ice();
  await gm.api("board", "@Crawler", "@Nadira");
  const desk = await openConsole(gm);
  const offer = desk.window.getByRole("button", { name: "They got out" });
  await player1.drag("Nadira", 6, 3);
  await expectCount(offer, 1);
  await gm.drag("Crawler", 6, 4);
  await expectCount(offer, 0);

  await player1.drag("Nadira", 9, 3);
  await expectText(desk.window, "Nadira's token has moved without Crawler.");
  await desk.press("They got out");
  await expectCount(offer, 0);
  expect([(await gm.status("Crawler")).occupants, await squareOf(gm, "Nadira")]).toEqual([[], [9, 3]]);
});

it("holds someone who is teleported into vacuum on a scene that is not running, and tells the GM", async () => {
  const { gm, player1 } = await ice();
  await createScene(gm, "Void");
  await gm.api("expose", "@Void", { vacuum: true });
  await transfer(gm, "Ice", "Void", ["Nadira"]);
  await expectText(gm.cards.last(), "Held on Void, which is not running: Nadira.");
  await gm.click("Keep running", gm.cards.last());
  await expectText(player1.cards.last(), "Force test against vacuum");
});

it.each(["create first", "delete first"])(
  "keeps the seat and the clock of a guard who is cut and pasted with his crawler (%s)",
  async (order) => {
    const { gm } = await ice();
    await gm.person("Guard", { type: "npc" });
    await gm.run(() =>
      named("Ice")
        .createEmbeddedDocuments("Token", [{ name: "Ali", actorId: named("Guard").id }])
        .then(Boolean),
    );
    await createScene(gm, "Road");
    await gm.api("keepRunning", "@Road");
    await gm.api("board", "@Crawler", "@Ali", { driver: true });
    await gm.api("expose", "@Ali", { thirst: true });
    await gm.api("passTime", 11 * HOUR);
    await transfer(gm, "Ice", "Road", ["Ali", "Crawler"], order);
    const ali = await gm.run(() => named("Road").tokens.getName("Ali").actor.uuid);
    expect(await gm.status("Crawler")).toMatchObject({ occupants: [ali], driver: ali });
    await gm.api("passTime", HOUR);
    expect([(await gm.status("Ali")).hp, await conditions(gm, "Ali")]).toEqual([6, { thirst: true }]);
  },
);

it.each(["create first", "delete first"])(
  "keeps the riders of an unlinked vehicle that is replaced (%s)",
  async (order) => {
    const { gm } = await ice();
    await gm.person("Tariq", { owner: "player1" });
    await gm.person("Guard", { type: "npc" });
    await gm.run(async () => {
      const loose = (name, actor) => ({ name, actorId: named(actor).id, actorLink: false });
      await named("Ice").createEmbeddedDocuments("Token", [loose("Ali", "Guard"), loose("Bess", "Crawler")]);
    });
    await createScene(gm, "Road");
    await gm.api("keepRunning", "@Road");
    await gm.api("board", "@Bess", "@Ali", { driver: true });
    await gm.api("board", "@Bess", "@Tariq");
    await gm.api("refit", "@Bess", { hp: 5 });
    await transfer(gm, "Ice", "Road", ["Ali", "Bess"], order);
    const [ali, tariq] = await gm.run(() => [named("Road").tokens.getName("Ali").actor.uuid, named("Tariq").uuid]);
    expect(await gm.status("Bess")).toMatchObject({ hp: 5, occupants: [ali, tariq], driver: ali });
    expect(await conditions(gm, "Tariq")).toEqual({});
  },
);

it("seats nobody in the copy of an unlinked vehicle, until someone gets in", async () => {
  const { gm } = await ice();
  await gm.person("Tariq", { owner: "player1" });
  const place = (name, from) =>
    gm.run(
      async ([name, from]) => {
        const { _id, ...data } = named("Ice").tokens.getName(from)?.toObject() ?? { actorId: named("Crawler").id };
        await named("Ice").createEmbeddedDocuments("Token", [{ ...data, name, actorLink: false }]);
      },
      [name, from],
    );
  const seated = () => Promise.all(["Bess", "Twin"].map(async (name) => (await gm.status(name)).occupants.length));
  await place("Bess");
  await gm.api("board", "@Bess", "@Nadira", { driver: true });
  await place("Twin", "Bess");
  expect(await seated()).toEqual([1, 0]);
  await gm.api("board", "@Twin", "@Tariq");
  expect([await seated(), (await gm.status("Twin")).driver]).toEqual([[1, 1], null]);
  await gm.api("undo");
  expect(await seated()).toEqual([1, 0]);
});

it("undoes on a token that was cut and pasted, and refuses if it has been edited since", async () => {
  const { gm } = await ice();
  await gm.person("Guard", { type: "npc" });
  await gm.run(
    async () =>
      void (await named("Ice").createEmbeddedDocuments("Token", [{ name: "Ali", actorId: named("Guard").id }])),
  );
  await gm.api("expose", "@Ali", { thirst: true });
  await gm.api("expose", "@Ice", { cold: null });
  await gm.api("passTime", 12 * HOUR);
  await transfer(gm, "Ice", "Ice", ["Ali"], "delete first");
  await gm.update("Ali", { "system.hitPoints.value": 2 });
  await expect(gm.api("undo")).rejects.toThrow("Hit points");
  await gm.update("Ali", { "system.hitPoints.value": 6 });
  await gm.api("undo");
  expect(await gm.status("Ali")).toMatchObject({ hp: 7, inPlay: true });
});

it("counts only the assigned one of six pregens that everyone owns by default", async () => {
  const { gm } = await openTable();
  const names = ["Amal", "Basim", "Dana", "Farid", "Hana", "Idris"];
  for (const name of names) {
    await gm.person(name);
    await gm.update(name, { "ownership.default": 3 });
  }
  await gm.run(() =>
    game.users
      .getName("player1")
      .update({ character: named("Dana").id })
      .then(Boolean),
  );
  const desk = await openConsole(gm);
  await desk.flip("Dehydrated", await desk.edit("The party's place"));
  await desk.press("+ Day");
  expect(await Promise.all(names.map(async (name) => (await gm.status(name)).hp))).toEqual([7, 7, 5, 7, 7, 7]);
});
