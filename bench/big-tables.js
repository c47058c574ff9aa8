// What is measured in the big world, in order. Every function runs in the GM's window.

async function beginCombat() {
  const { id: sceneId, tokens } = canvas.scene;
  // Either five of the party and five others, or all the others once there are sixty.
  const others = tokens.filter(({ actorLink }) => !actorLink);
  const combatants = (others.length >= 60 ? others : tokens.contents.slice(0, 10)).map(({ id, actorId }, seat) => ({
    tokenId: id,
    actorId,
    sceneId,
    initiative: 100 - seat,
  }));
  await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
}

const createToken = () =>
  canvas.scene.createEmbeddedDocuments("Token", [{ name: "Newcomer", actorId: named("Extra").id, x: 50, y: 500 }]);

const deleteToken = () => canvas.scene.tokens.getName("Newcomer")?.delete();

const DRAG = { name: "a drag", run: (run) => canvas.scene.tokens.getName("Hero 0").move({ y: 150 + 50 * (run % 2) }) };
const EDIT = { name: "an edit", run: (run) => named("Hero 1").update({ "system.hitPoints.value": 6 + (run % 2) }) };
const TURN = {
  name: "a combat turn",
  run: () => game.combat.nextTurn(),
  before: beginCombat,
  after: () => game.combat.delete(),
};
const CREATE = { name: "creating a token", run: createToken, between: deleteToken, after: deleteToken };
const DELETE = { name: "deleting a token", run: deleteToken, between: createToken };
const ACTIVATE = {
  name: "activating a scene and the first again",
  run: async () => {
    await named("Elsewhere").activate();
    await window.quiet();
    await named("Here").activate();
  },
};
const LOAD = { name: "loading the world", reloads: true };

const everyday = [DRAG, EDIT, TURN].map((action) => ({ ...action, most: 1.5, mostShare: 2 }));

/** `prepare` runs in every world, and `expose` in those that have the module on. */
export const TABLES = [
  { name: "nobody exposed", actions: everyday },
  { name: "party exposed", expose: () => hh().expose("party", { thirst: true, radiation: "weak" }), actions: everyday },
  {
    name: "45 exposed, console open",
    expose: async () => {
      await hh().expose(canvas.scene, { thirst: true, radiation: "weak" });
      for (const { actor, actorLink } of canvas.scene.tokens) if (!actorLink) await hh().include(actor, true);
      document.querySelector(".hh-open-console").click();
    },
    actions: [
      ...[EDIT, TURN].map((action) => ({ ...action, most: 1.3, mostShare: 2 })),
      ...[CREATE, DELETE].map((action) => ({ ...action, most: 1.3, mostShare: 1.5 })),
      { ...ACTIVATE, most: 2 },
      { ...LOAD, most: 1.2 },
    ],
  },
  {
    name: "60 combatants in vacuum",
    prepare: () =>
      canvas.scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length: 20 }, (_, seat) => ({
          name: `Boarder ${seat}`,
          actorId: named("Extra").id,
          x: 50 * seat,
          y: 400,
        })),
      ),
    expose: async () => {
      await hh().expose("party", { vacuum: false });
      await hh().expose(canvas.scene, { vacuum: true });
      document.querySelector(".hh-open-console").click();
    },
    actions: [{ ...TURN, most: 3 }],
  },
];
