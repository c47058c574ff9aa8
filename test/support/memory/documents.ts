// A world as plain data, and the application's `Table` over one window's copy of it.
import { MODULE_ID } from "../../../src/app/module-id.js";
import { RULE_SETS } from "../../../src/core/rule-sets.js";
import { defaultOptions } from "../../../src/core/rules.js";
import { DAY } from "../../../src/core/time.js";

export const valueAt = (document, path) => path.split(".").reduce((at, key) => at?.[key], document);

const withValue = (document, [key, ...rest], value) => ({
  ...document,
  [key]: rest.length ? withValue(document?.[key], rest, value) : value,
});

/** Documents are never changed in place, so every copy of the world can share them. */
export class Documents {
  constructor({ byUuid, settings, time } = { byUuid: [], settings: [], time: 0 }) {
    Object.assign(this, { byUuid: new Map(byUuid), settings: new Map(settings), time });
  }

  get = (uuid) => this.byUuid.get(uuid);

  /** Throws where Foundry's server would refuse. */
  check({ kind, uuid, patches = [] }) {
    if (kind === "create" && uuid.includes(".Item.") && this.get(uuid)) throw new Error(`${uuid} already exists`);
    const missing = [...patches.map((patch) => patch.uuid), ...(kind === "remove" ? [uuid] : [])].find(
      (each) => !this.get(each),
    );
    if (missing) throw new Error(`${missing} does not exist`);
  }

  apply({ kind, uuid, data, patches, key, time }) {
    if (kind === "create") this.byUuid.set(uuid, data);
    if (kind === "remove") this.byUuid.delete(uuid);
    if (kind === "setting") this.settings.set(key, data);
    if (kind === "time") this.time = time;
    for (const { uuid, values } of patches ?? []) {
      this.byUuid.set(
        uuid,
        Object.entries(values).reduce(
          (document, [path, value]) => withValue(document, path.split("."), value),
          this.get(uuid),
        ),
      );
    }
  }

  /** Pairs of UUID and document. */
  ofKind = (name) => [...this.byUuid].filter(([uuid]) => uuid.split(".").at(-2) === name);
}

function turnOf(documents, uuid) {
  const { order = [], round, turn, id } = documents.get("Combat.fight") ?? {};
  const seat = order.indexOf(uuid);
  if (seat < 0) return null;
  return {
    combat: id,
    scene: null,
    round: round - Number(seat > turn),
    isCurrent: seat === turn,
    isWaiting: seat > turn,
    position: `${id} ${round} ${turn}`,
  };
}

const itemRecord = ([uuid, { name, type, system }]) => ({
  id: uuid.split(".").at(-1),
  name,
  inUse: type !== "injury",
  features: [],
  armor: 0,
  switches: {},
  injury: type === "injury" ? system : null,
});

function actorRecords(documents) {
  const items = new Map();
  for (const item of documents.ofKind("Item")) {
    const owner = item[0].split(".Item.")[0];
    items.set(owner, [...(items.get(owner) ?? []), itemRecord(item)]);
  }
  return documents.ofKind("Actor").map(([uuid, { name, type, owners = [], system, flags, badges = {}, token }]) => ({
    uuid,
    name,
    kind: { vehicle: "vehicle", ship: "other" }[type] ?? "person",
    isPlayer: type === "character",
    isPublic: type !== "npc",
    isTemplate: false,
    isSynthetic: false,
    owners,
    hp: { path: "system.hp.value", ...system.hp },
    stats: Object.fromEntries(
      Object.entries(system.stats ?? {}).map(([id, value]) => [id, { path: `system.stats.${id}`, value }]),
    ),
    system,
    flags: flags?.[MODULE_ID] ?? {},
    items: items.get(uuid) ?? [],
    badges: Object.keys(badges).filter((id) => badges[id]),
    tokens: token ? [{ scene: "Scene.deck", hidden: false, elevationMetres: 0, behaviours: [], ...token }] : [],
    turn: turnOf(documents, uuid),
  }));
}

export function createTable(documents, online, { rules: id, options, worldId = "memory" }) {
  const rules = RULE_SETS[id];
  return {
    worldId,
    keepsInjuries: id === "coriolis",
    worldTime: () => documents.time,
    settings: () => ({ rules, options: { ...defaultOptions(rules), ...options }, leapSeconds: 30 * DAY }),
    actors: () => actorRecords(documents),
    places: () => [
      ...documents.ofKind("Scene").map(([uuid, { name, flags }]) => ({
        kind: "scene",
        uuid,
        name,
        active: true,
        saved: flags?.[MODULE_ID].place,
      })),
      ...documents.ofKind("RegionBehavior").map(([uuid, { name, disabled, system }]) => ({
        kind: "region",
        uuid,
        name,
        scene: "Scene.deck",
        enabled: !disabled,
        conditions: system.conditions,
        topMetres: null,
      })),
    ],
    users: () =>
      documents.ofKind("User").map(([, { name, darkness }]) => ({
        id: name,
        name,
        isGM: name.startsWith("gm"),
        isOnline: online().includes(name),
        darkness: id === "coriolis" ? { path: "darkness", value: darkness } : null,
      })),
    exists: (uuid) => documents.byUuid.has(uuid),
    valueAt: (uuid, path) => valueAt(documents.get(uuid), path),
    sourceOf: documents.get,
    injuryItem: ({ cause, name, fatal, timeLimit, healTime }) => ({
      type: "injury",
      name: name || cause,
      system: { fatal, timeLimit, healTime },
    }),
    spanText: (seconds) => `${seconds} s`,
    saved: (key) => documents.settings.get(key) ?? {},
  };
}
