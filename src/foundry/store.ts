import { decodeCard, recipientsOf, type Card } from "../app/cards/card.js";
import { all } from "../app/ledger/commit.js";
import { STAMP } from "../app/ledger/write-fields.js";
import { flagPath, MODULE_ID } from "../app/module-id.js";
import type { Patch, Store } from "../app/ports.js";
import type { Data } from "../app/storage/schemas.js";
import { setBadge } from "./badges.js";
import { actorFrom, documentAt, flagsOf, OURS, type AnyDocument } from "./documents.js";
import { t } from "./language.js";
import { currentHost } from "./plugins.js";
import { savedKey } from "./settings.js";
import { advanceTime } from "./world-clock.js";

/** The changes to documents of one kind under one parent, which is the most that version 13 takes in a request. */
interface Group {
  readonly sample: AnyDocument;
  readonly render: boolean;
  readonly updates: Data[];
}

interface Version14 {
  modifyBatch(operations: readonly Data[]): Promise<unknown>;
}

function grouped(patches: readonly Patch[]): Group[] {
  const groups = new Map<string, Group>();
  for (const { uuid, values } of patches) {
    const document = documentAt(uuid);
    if (!document) continue;
    const isAlone = document instanceof Actor && currentHost().writesAlone;
    // No sheet of Foundry's shows a place, and to redraw one would wipe what is being typed into it.
    const render = Object.keys(values).some((path) => path !== flagPath("place") && path !== STAMP);
    const key = `${isAlone ? uuid : uuid.slice(0, uuid.lastIndexOf("."))} ${render}`;
    const group = groups.get(key) ?? { sample: document, render, updates: [] };
    group.updates.push({ ...values, _id: document.id });
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** Without `diff: false`, an unlinked token would go on inheriting a value that equals its base actor's. */
const optionsFor = ({ sample: { parent, isToken }, render }: Group) => ({
  parent,
  diff: !isToken,
  render,
  [OURS]: true,
});

/**
 * An unlinked token's actor is its own group. Writing many `delta`s through their scene would take one request, but it
 * skips the host's actor hooks and leaves the actors stale until a reload (foundryvtt issues 9566, 12611 and 14690).
 */
async function update(patches: readonly Patch[]): Promise<void> {
  const groups = grouped(patches);
  // Tokens first, while they still inherit what the plan saw.
  const waves = [groups.filter(({ sample }) => sample.isToken), groups.filter(({ sample }) => !sample.isToken)];
  if (game.release.generation >= 14) {
    await (foundry.documents as unknown as Version14).modifyBatch(
      waves.flat().map((group) => ({
        action: "update",
        documentName: group.sample.documentName,
        updates: group.updates,
        ...optionsFor(group),
      })),
    );
    return;
  }
  for (const wave of waves)
    await all(wave.map((group) => group.sample.constructor.updateDocuments(group.updates, optionsFor(group))));
}

/** An injury drawn from the GM's table is a copy of the item that the result links to. */
async function withTemplate(data: Data): Promise<Data> {
  const { template } = flagsOf(data);
  const linked = typeof template === "string" && !data.system ? await fromUuid(template) : null;
  return linked instanceof Item && linked.type === data.type ? { ...linked.toObject(), ...data } : data;
}

/** `content` is what is left of a card if the module is switched off. */
export const createStore = (contentOf: (card: Card) => string): Store => ({
  update,
  async save(key, data) {
    await game.settings.set(MODULE_ID, savedKey(key), { ...data });
  },
  async createItem(actor, data) {
    const item = (await withTemplate(data)) as unknown as Item.CreateData;
    await actorFrom(actor)?.createEmbeddedDocuments("Item", [structuredClone(item)], { keepId: true });
  },
  async remove(uuid) {
    await documentAt(uuid)?.delete();
  },
  async setBadge(uuid, badge, shown) {
    const actor = actorFrom(uuid);
    if (actor) await setBadge(actor, badge, shown);
  },
  async moveToken(uuid, to, how) {
    const token = fromUuidSync(uuid) as TokenDocument.Implementation | null;
    await token?.move({ ...to, ...(how === "jump" && { action: "displace" }) }, { [OURS]: true } as object);
  },
  advanceTime,
  async putCard(id, flag) {
    const card = decodeCard(flag);
    const players = recipientsOf(card);
    const whisper = players ? [...game.users.filter((user) => user.isGM).map((user) => user.id), ...players] : [];
    const data = {
      content: contentOf(card),
      whisper,
      flags: { [MODULE_ID]: { card: flag } },
    } as ChatMessage.UpdateData;
    const message = game.messages.get(id);
    if (message) await message.update(data);
    else
      await ChatMessage.create(
        { ...data, _id: id, speaker: { alias: t("name") } },
        {
          keepId: true,
        },
      );
  },
});
