import { all } from "../app/commit.js";
import { MODULE_ID } from "../app/formats.js";
import type { Data, Patch, Store } from "../app/ports.js";
import { audienceOf, decodeCard, type Card } from "../app/report.js";
import { statusId } from "./badges.js";
import { actorFrom, documentAt, flagsOf } from "./documents.js";
import { t } from "./language.js";
import { savedKey } from "./settings.js";

/** Marks our own updates, which the guards on hit points and radiation let through. */
export const OURS = "harshHorizon";

async function update(patches: readonly Patch[]): Promise<void> {
  const batch: Data[] = [];
  const single: Promise<unknown>[] = [];
  for (const { uuid, values } of patches) {
    const document = documentAt(uuid);
    if (document?.documentName === "Actor" && !document.isToken) batch.push({ ...values, _id: document.id });
    // Without `diff: false`, an unlinked token would go on inheriting a value that equals its base actor's.
    else if (document) single.push(document.update({ ...values }, { [OURS]: true, diff: !document.isToken }));
  }
  // Tokens first, while they still inherit what the plan saw.
  await all(single);
  if (batch.length) await Actor.updateDocuments(batch, { [OURS]: true } as object);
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
  async setBadge(actor, badge, active) {
    await actorFrom(actor)?.toggleStatusEffect(statusId(badge), { active });
  },
  async advanceTime(seconds) {
    await game.time.advance(seconds);
  },
  async putCard(id, flag) {
    const card = decodeCard(flag);
    const players = audienceOf(card);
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
