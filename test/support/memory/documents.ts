// A world as plain data.

export const valueAt = (document, path) => path.split(".").reduce((at, key) => at?.[key], document);

const kindOf = (uuid) => uuid.split(".").at(-2);

const withValue = (document, [key, ...rest], value) => ({
  ...document,
  [key]: rest.length ? withValue(document?.[key], rest, value) : value,
});

/** Documents are never changed in place, so every copy of the world can share them. */
export class Documents {
  version = 0;
  /** By kind, the UUIDs. */
  #kinds = new Map();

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
    if (kind !== "setting" && kind !== "time") this.version++;
    if (kind === "create" || kind === "remove") this.#kinds.delete(kindOf(uuid));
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
  ofKind(name) {
    if (!this.#kinds.has(name))
      this.#kinds.set(
        name,
        [...this.byUuid.keys()].filter((uuid) => kindOf(uuid) === name),
      );
    return this.#kinds.get(name).map((uuid) => [uuid, this.get(uuid)]);
  }
}
