// The application's `Table` over one window's copy of a world in memory.
//
// Scenes are active unless they say otherwise. A token is a document `Scene.x.Token.y` that names its `actor`, which
// for an unlinked token is the document `Scene.x.Token.y.Actor.z`. An actor's own `token` is short for one on Scene.deck.
import { DEAD_STATUS } from "../../../src/app/storage/changes.js";
import { withLibrary } from "../../../src/app/library/library.js";
import { MODULE_ID } from "../../../src/app/module-id.js";
import { plain } from "../../../src/core/plain/index.js";
import { starter } from "../../../src/core/plain/starter.js";
import { coriolisLogic } from "../../../src/games/coriolis/commands/index.js";
import { expLogic } from "../../../src/games/exp/commands/index.js";
import { defaultOptions } from "../../../src/core/rules.js";
import { injuryName } from "../../../src/core/person.js";
import { DAY } from "../../../src/core/time.js";
import { valueAt } from "./documents.js";
import english from "../../../lang/en.json";
import { EARTH } from "../../../src/core/calendar.js";

export const OWN_TOKEN = ".Token.own";

const flagsOf = (document) => document.flags?.[MODULE_ID] ?? {};
const isSynthetic = (uuid) => uuid.startsWith("Scene.");
const sceneOf = (uuid) => (isSynthetic(uuid) ? uuid.split(".", 2).join(".") : "Scene.deck");

function documentAt(documents, uuid) {
  const token = uuid.endsWith(OWN_TOKEN) && documents.get(uuid.slice(0, -OWN_TOKEN.length))?.token;
  const document = token || documents.get(uuid);
  return document && uuid.split(".").at(-2) === "Token" ? { x: 0, y: 0, elevation: 0, ...document } : document;
}

/** A pixel is a metre, and a token has no size. */
const footprintAt = (scene, { x, y, elevation }) => ({ scene, x, y, z: elevation, width: 0, depth: 0 });

/** A scene may have a `wall`, the x that nothing passes eastwards. A region may `span` two values of x. */
function trace(documents, token, by) {
  const { wall = Infinity } = documents.get(token.scene);
  const from = token.position;
  const share = Math.min(1, by.x > 0 ? (wall - from.x) / by.x : 1);
  const position = { x: from.x + by.x * share, y: from.y + by.y * share, elevation: from.elevation + by.z };
  const spans = documents.ofKind("RegionBehavior").filter(([, { span }]) => span);
  const within = (west, east) => spans.flatMap(([uuid, { span }]) => (span[0] <= east && west < span[1] ? uuid : []));
  const behaviours = spans.length ? within(position.x, position.x) : token.behaviours;
  return {
    token: {
      ...token,
      position,
      behaviours,
      elevationMetres: position.elevation,
      footprint: footprintAt(token.scene, position),
    },
    crossed: within(from.x, position.x).filter((uuid) => ![...behaviours, ...token.behaviours].includes(uuid)),
    isBlocked: position.x >= wall,
  };
}

function tokenRecords(documents) {
  const own = documents
    .ofKind("Actor")
    .flatMap(([actor, { token }]) => (token ? [[actor + OWN_TOKEN, { actor }]] : []));
  return [...own, ...documents.ofKind("Token").filter(([, { actor }]) => documents.get(actor))].map(
    ([uuid, { actor }]) => {
      const { x, y, elevation, hidden = false, plate, behaviours = [], pattern = null } = documentAt(documents, uuid);
      const { name } = documents.get(actor) ?? {};
      return {
        uuid,
        name: plate ?? name,
        showsName: plate !== undefined,
        actor,
        pattern,
        scene: sceneOf(uuid),
        hidden,
        position: { x, y, elevation },
        elevationMetres: elevation,
        footprint: footprintAt(sceneOf(uuid), { x, y, elevation }),
        behaviours,
      };
    },
  );
}

/** A combat has an `order` of actors, and is not started in round 0. */
const turnRecords = (documents) =>
  documents.ofKind("Combat").flatMap(([uuid, { id = uuid, order, round, turn, scene, defeated = [] }]) =>
    order.map((actor, index) => ({
      actor,
      combat: id,
      scenes: scene ? [scene] : [],
      round,
      stage: index === turn ? "current" : index > (turn ?? -1) ? "ahead" : "behind",
      defeated: defeated.includes(actor),
    })),
  );

const itemRecord = ([uuid, { name, type, system, flags }]) => ({
  id: uuid.split(".").at(-1),
  name,
  inUse: type !== "injury" && system?.equipped !== false,
  equipPath: system?.equipped === undefined ? undefined : "system.equipped",
  quantity: system?.quantity,
  count: system?.quantity === undefined ? undefined : { path: "system.quantity", value: system.quantity },
  notes: flagsOf({ flags }).notes,
  features: [],
  armor: system?.armorRating ?? 0,
  switches: flagsOf({ flags }).traits ?? {},
  injury: type === "injury" ? system : null,
});

function sheetRecord(uuid, document, tokens, items) {
  const { name, type, owners = [], system, badges = {} } = document;
  const scenes = [...new Set(tokens.filter(({ actor }) => actor === uuid).map(({ scene }) => scene))];
  return {
    uuid,
    name,
    kind: { vehicle: "vehicle", ship: isSynthetic(uuid) ? "other" : "vessel" }[type] ?? "person",
    vessel: type === "ship" ? { hull: system.hp.value, maxHull: system.hp.max, modules: system.modules } : undefined,
    postedTo: document.postedTo,
    isPlayer: type === "character",
    isPublic: type === "ship" ? owners.length > 0 : type !== "npc",
    hasOnlyUnlinkedTokens: !scenes.length && tokens.some(({ pattern }) => pattern === uuid),
    scenes,
    markedDead: badges[DEAD_STATUS] === true,
    isSynthetic: isSynthetic(uuid),
    owners,
    isPlayed: owners.length > 0,
    hp: { path: "system.hp.value", ...system.hp },
    stats: Object.fromEntries(
      Object.entries(system.stats ?? {}).map(([id, value]) => [id, { path: `system.stats.${id}`, value }]),
    ),
    system,
    flags: flagsOf(document),
    items: items.filter(([item]) => item.startsWith(`${uuid}.Item.`)).map(itemRecord),
    badges: Object.keys(badges).filter((id) => badges[id] && id !== DEAD_STATUS),
  };
}

const wording = { name: (id) => id, hardy: "0", nimble: "0", hasExhaustion: false };
const plainLogic = { rules: { ...plain, starter: () => starter(wording) } };

export const gameOf = ({ rules }) => ({ coriolis: coriolisLogic, exp: expLogic, plain: plainLogic })[rules];

export function createTable(documents, online, settings) {
  // As in the module's own table, a record is the same object for as long as it is unchanged.
  const kept = new Map();
  function keep(key, read) {
    const old = kept.get(key);
    if (old?.version === documents.version) return old.value;
    const fresh = read();
    const text = JSON.stringify(fresh);
    const value = old?.text === text ? old.value : fresh;
    kept.set(key, { version: documents.version, text, value });
    return value;
  }
  const sheets = new WeakMap();
  const tokens = () => keep("tokens", () => tokenRecords(documents));
  const items = () => keep("items", () => documents.ofKind("Item"));
  const listing = ([uuid, document]) => ({
    uuid,
    isSynthetic: isSynthetic(uuid),
    isPlayer: document.type === "character" && !isSynthetic(uuid),
    isPlayed: document.owners?.length > 0,
    occupants: document.system.occupants ?? null,
    flags: flagsOf(document),
  });
  const region = ([uuid, document]) => ({
    uuid,
    name: document.name,
    scene: sceneOf(uuid),
    enabled: !document.disabled,
    saved: flagsOf(document).place,
    fields: document.system.conditions,
    topMetres: document.top ?? null,
    bottomMetres: document.bottom ?? null,
  });

  return {
    worldId: settings.worldId ?? "memory",
    /** The actors that have been read, for tests of what is not. */
    built: new Set(),
    get keepsInjuries() {
      return settings.rules === "coriolis";
    },
    worldTime: () => documents.time,
    settings() {
      const game = gameOf(settings);
      const { ruleSet: rules = game.rules, leapSeconds = 30 * DAY, calendar = EARTH } = settings;
      return {
        ...withLibrary(rules, this.saved("library")),
        options: { ...defaultOptions(rules), ...settings.options },
        leapSeconds,
        calendar,
        say: (word) =>
          word.key?.split(".").reduce((texts, key) => texts?.[key], Object.values(english)[0]) ?? String(word),
        statuses: () => [
          { id: "blind", name: "Blind" },
          { id: "poison", name: "Poisoned" },
        ],
      };
    },
    directory: () => keep("directory", () => documents.ofKind("Actor").map(listing)),
    sheet(uuid) {
      this.built.add(uuid);
      const document = documents.get(uuid);
      const old = sheets.get(document);
      if (old?.uuid === uuid && old.tokens === tokens() && old.items === items()) return old.sheet;
      const sheet = document && sheetRecord(uuid, document, tokens(), items());
      if (sheet) sheets.set(document, { uuid, sheet, tokens: tokens(), items: items() });
      return sheet;
    },
    scenes: () =>
      keep("scenes", () =>
        documents.ofKind("Scene").map(([uuid, scene]) => ({
          uuid,
          name: scene.name,
          active: scene.active ?? true,
          saved: flagsOf(scene).place,
        })),
      ),
    regions: () => keep("regions", () => documents.ofKind("RegionBehavior").map(region)),
    contents: (scene) =>
      keep(scene, () => ({
        regions: documents
          .ofKind("RegionBehavior")
          .map(region)
          .filter((each) => each.scene === scene),
        tokens: tokens().filter((each) => each.scene === scene),
      })),
    trace: (token, by) => trace(documents, token, by),
    combatants: () => turnRecords(documents),
    users: () =>
      keep("users", () => documents.ofKind("User")).map(([, { name, darkness }]) => ({
        id: name,
        name,
        isGM: name.startsWith("gm"),
        isOnline: online().includes(name),
        stats: settings.rules === "coriolis" ? { darkness: { path: "darkness", value: darkness } } : {},
      })),
    message: (uuid) => documents.get(uuid),
    exists: (uuid) => documentAt(documents, uuid) !== undefined,
    valueAt: (uuid, path) => valueAt(documentAt(documents, uuid), path),
    hasBadge: (uuid, badge) => documents.get(uuid).badges?.[badge] === true,
    sourceOf: documents.get,
    injuryPaths: { fatal: "system.fatal", healTime: "system.healTime" },
    injuryItem: ({ cause, name, fatal, timeLimit, healTime }) => ({
      type: "injury",
      name: name || injuryName({ name, cause }).key.split(".").at(-1),
      system: { fatal, timeLimit, healTime },
    }),
    spanText: (seconds) => `${seconds} s`,
    saved: (key) => documents.settings.get(key) ?? {},
  };
}
