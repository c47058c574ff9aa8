// What must hold of each card, icon, status and refusal.
import assert from "node:assert/strict";
import { decodeCard, recipientsOf, sectionsFor } from "../../../src/app/cards/card.js";
import { PLAYERS } from "./campaign.js";

import { cardText, TELLTALE } from "../../support/english.js";

/** Lines and icons that would tell a player what a place is like. */
const TELLING = ["grit", "acid", "entered", "crossed", "shielded", "irradiated", "cold", "thinAir"];

/** `before` and `after` are the documents' numbers when the operation was saved and when it was marked done. */
export function checkNumbers({ changes, head }, before, after) {
  const change = changes.find(({ kind }) => kind === "card");
  if (head.justUndone) return;
  const sections = change ? decodeCard(change.after).sections : [];
  for (const [uuid, { hp }] of Object.entries(after)) {
    const isShown = sections.some((section) => section.uuid === uuid);
    assert.ok(isShown || !(hp < before[uuid].hp), `cards: ${uuid} lost hit points with no card`);
  }
  for (const { uuid, hp, lines, omitted } of sections) {
    // The rest of a card that has been continued tells of earlier operations.
    const isContinued = change.before !== null;
    const added = lines.filter((line) => line.added || !isContinued);
    if (!added.length) continue;
    assert.equal(hp.after, after[uuid].hp, `cards: the hit points of ${uuid} afterwards`);
    if (!isContinued) assert.equal(hp.before, before[uuid].hp, `cards: the hit points of ${uuid} beforehand`);
    const sum = added.reduce((total, line) => total + (line.hp ?? 0), 0);
    if (!omitted) assert.equal(sum, after[uuid].hp - before[uuid].hp, `cards: the lines of ${uuid} do not add up`);
    for (const id of ["grit", "acid"]) {
      const last = added.findLast(({ kind }) => kind === id);
      if (last) assert.equal(last.words.total, after[uuid][id], `cards: the ${id} of ${uuid}`);
    }
  }
}

const isStranger = (documents, uuid) => documents.get(uuid).type === "npc";

/** `hidden` are those whose token was hidden. */
export function checkAudience({ changes, head }, documents, hidden) {
  const change = changes.find(({ kind, before }) => kind === "card" && before === null);
  if (!change) return;
  const card = decodeCard(change.after);
  const recipients = recipientsOf(card) ?? PLAYERS;
  for (const id of PLAYERS) {
    const seen = sectionsFor(card, { id, isGM: false });
    const isOnlyForGM = card.sections.length > 0 || card.questions.length > 0 || head.shared.secret;
    assert.ok(seen.length || !isOnlyForGM || !recipients.includes(id), `secrets: ${id} is sent an empty card`);
    // The GM's word on a camp, and an injury that was dealt in the open, name what they must.
    const telling = head.shared.secret
      ? cardText(card, id).filter((text) => TELLTALE.test(text) && !/tent|^Dead:|suit/.test(text))
      : [];
    assert.deepEqual(telling, [], `secrets: what ${id} reads`);
    for (const { uuid, hp } of card.sections) {
      if (hp.after >= hp.before || !documents.get(uuid).owners?.includes(id)) continue;
      const { lines = [] } = (recipients.includes(id) && seen.find((section) => section.uuid === uuid)) || {};
      assert.ok(lines.length, `cards: ${id} is not told that ${uuid} was hurt`);
    }
    for (const { uuid, whole, named, lines } of seen) {
      const isOwn = documents.get(uuid).owners?.includes(id);
      if (!isOwn && (isStranger(documents, uuid) || hidden.includes(uuid)))
        assert.ok(!whole && !named, `secrets: ${id} is shown ${uuid}`);
      if (head.shared.secret)
        assert.ok(!lines.some(({ kind }) => TELLING.includes(kind)), `secrets: ${id} is told of the place`);
    }
  }
}

export function checkIcons(documents, uuids) {
  for (const uuid of uuids) {
    const shown = TELLING.filter((id) => documents.get(uuid).badges?.[id]);
    assert.deepEqual(shown, [], `secrets: the icons of ${uuid}`);
  }
}

export function checkRefusal(documents, { words }) {
  const strangers = documents.ofKind("Actor").filter(([uuid]) => isStranger(documents, uuid));
  const named = strangers.filter(([, { name }]) => JSON.stringify(words).includes(name));
  assert.equal(named.length, 0, `secrets: a refusal says ${JSON.stringify(words)}`);
}
