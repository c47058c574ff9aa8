// The main flows, under whichever rule set the world runs.
import type { Context } from "./quench.d.js";
import {
  afterwards,
  api,
  data,
  fight,
  heard,
  ID,
  isCoriolisHost,
  isV14,
  kept,
  loadDice,
  map,
  person,
  read,
  until,
} from "./stage.js";

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

/** A hazard that takes one hit point in `seconds`: one Radiation Point and a six, or one unit of fire and a one. */
async function victim() {
  const actor = await person();
  const coriolis = "radiation" in api().status(actor);
  const stats = coriolis ? { strength: 3, agility: 4 } : { con: 12, pstr: 12, dex: 12, mstr: 12, level: 1, wate: 70 };
  if (!coriolis || !isCoriolisHost()) await api().setStats(actor, stats);
  loadDice(coriolis ? "highest" : "lowest");
  const hazard = coriolis ? { radiation: "extreme" } : { fire: "common" };
  return { actor, coriolis, hazard, seconds: coriolis ? 60 : 2, hp: hpOf(actor) };
}

const hpOf = (actor: Actor.Implementation | null) => Number(api().status(actor!).hp);

export function flows({ it, assert }: Context): void {
  it("passes time, with harm, an icon and a card, and undoes it", async () => {
    const { actor, hazard, seconds, hp } = await victim();
    await api().expose(actor, hazard);
    const start = game.time.worldTime;
    const before = hpOf(actor);
    await api().passTime(seconds);
    assert.deepEqual([hpOf(actor) < hp, game.time.worldTime], [true, start + seconds]);
    assert.equal(
      actor.effects.some((effect) => (isV14() ? read(effect, "showIcon") === 2 : effect.isTemporary)),
      true,
    );
    const card = `[data-message-id="${game.messages.contents.at(-1)?.id}"]`;
    (await until(() => find(`${card} button[data-hh-send*=undo]`))).click();
    await until(() => game.time.worldTime === start);
    assert.equal(hpOf(actor), before);
  });

  it("hurts only the unlinked tokens in a region when the clock moves", async () => {
    const { actor, hazard, seconds, hp } = await victim();
    const { scene, inside, beside, outside, region } = await map(actor);
    await api().keepRunning(scene);
    const [behaviour] = (await region()).behaviors.contents;
    await until(() => inside.regions?.size);
    await api().expose(behaviour!, hazard);
    await game.time.advance(seconds);
    await api().settled();
    assert.deepEqual(
      [inside.actor, beside.actor, outside.actor, actor].map((each) => hpOf(each) < hp),
      [true, true, false, false],
    );
  });

  it("holds someone whose harmful scene stops running, until the GM says that they have left", async () => {
    const { actor } = await victim();
    const { scene } = await map(await person());
    await api().keepRunning(scene);
    await scene.createEmbeddedDocuments("Token", [{ actorId: actor.id, actorLink: true }]);
    await api().party(actor, true);
    await api().expose(scene, "radiation" in api().status(actor) ? { thirst: true } : { gravity: 1.5 });
    await api().keepRunning(scene, false);
    const whileHeld = api().status(actor).inPlay;
    await api().answer("gone");
    const { inPlay, conditions } = api().status(actor);
    assert.deepEqual([whileHeld, inPlay, conditions], [false, true, {}]);
  });

  it("strikes once a round in combat", async () => {
    const { actor, coriolis } = await victim();
    const combat = await fight(actor);
    loadDice("lowest");
    await api().expose(actor, coriolis ? { vacuum: true } : { fire: "common" });
    const before = hpOf(actor);
    await combat.nextRound();
    await api().settled();
    if (coriolis) await api().decide(actor, "accept");
    const after = hpOf(actor);
    await combat.previousRound();
    await combat.nextRound();
    await api().settled();
    assert.deepEqual([after < before, hpOf(actor)], [true, after]);
  });

  it("reaches the panel from the sheet", async () => {
    const { actor } = await victim();
    const lists = [heard("getActorSheetHeaderButtons"), heard("getHeaderControlsActorSheetV2")];
    const draws = heard("renderActorSheet");
    void actor.sheet?.render(true);
    afterwards(() => foundry.applications.instances.get(`${ID}-panel-Actor-${actor.id}`)?.close());
    if (isCoriolisHost()) {
      (await until(() => find(".hh-tab-link"))).click();
      const drawn = draws.length;
      await actor.update({ name: ID });
      await until(() => draws.length > drawn && find(".hh-tab.active .hh-panel"));
    } else {
      // Version 14 may draw header controls only when their menu opens.
      const entries = (await until(() => lists.flat()[0]))[1] as { action?: string; onClick(): void }[];
      if (isV14()) entries.find(({ action }) => action === "harshHorizonPanel")?.onClick();
      if (!isV14() || lists[0]?.length)
        (await until(() => find(".hh-open-panel,[data-action=harshHorizonPanel]"))).click();
      await until(() => find(".hh-window .hh-panel"));
    }
  });

  it("makes a vehicle with a linked token and a sheet, and seats a driver", async () => {
    const { actor, coriolis } = await victim();
    const vehicle = await kept(Actor.create(data({ name: ID, type: `${ID}.vehicle` })));
    void vehicle.sheet?.render(true);
    await until(() => find(".hh-window .hh"));
    assert.equal(vehicle.prototypeToken.actorLink, true);
    if (!coriolis) return;
    await api().board(vehicle, actor, { driver: true });
    assert.equal(api().status(vehicle).driver, actor.uuid);
  });

  it("opens its own editor for a region's hazard", async () => {
    const { region } = await map(await person());
    const sheet = (await region()).behaviors.contents[0]?.sheet;
    afterwards(() => sheet?.close());
    void sheet?.render(true);
    await until(() => find(".hh-window button[data-hh-send]"));
  });
}
