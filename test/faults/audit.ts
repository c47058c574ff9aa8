// What must hold after any evening, judged from the server's record of every write.
import assert from "node:assert/strict";
import { cardUuid, itemUuid, ofKind } from "../../src/app/storage/changes.js";
import { HEAD, unfinished } from "../../src/app/storage/ledger.js";
import { readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { nextDueAt } from "../../src/app/clock/steps.js";
import { HOUR } from "../../src/core/time.js";
import { timerOf } from "../../src/core/timers.js";
import { personIn } from "../../src/core/world.js";
import { valueAt } from "../support/memory/documents.js";
import { CANARY } from "./evening.js";

const THIRST = 12 * HOUR;

/** A write that fails three times is given up, with one of these warnings. */
const GIVEN_UP = ["vetoed", "altered", "iconRefused", "cardRefused", "clockRefused", "tokenStuck"];

/** These leave it open whether the command ran. Any other refusal means that it did not. */
const UNCERTAIN = ["unanswered", "noAnswer", "writeFailed"];

/** The operations that were marked done, in order. */
function finished(log) {
  const done = [];
  const saved = new Map();
  for (const { kind, key, data } of log) {
    if (kind !== "setting") continue;
    if (key.startsWith("ledger")) saved.set(data.head.count, data);
    if (key !== HEAD) continue;
    assert.deepEqual(data, saved.get(data.count)?.head, "an operation was marked done that is not the one saved");
    assert.ok([done.length, done.length + 1].includes(data.count), "the ledger went back or skipped");
    if (data.count === done.length)
      assert.equal(saved.get(data.count).id, done.at(-1).id, "two operations share a number");
    done[data.count - 1] = saved.get(data.count);
  }
  return done;
}

/** Each number is its start, plus each operation's change once, plus what people did themselves. */
function auditNumbers({ network: { documents }, start, outside }, changes) {
  const expected = new Map([[`${CANARY} system.hp.value`, 100_000 + outside.canary]]);
  for (const { uuid, path, before, after } of ofKind(changes, "field")) {
    const key = `${uuid} ${path}`;
    if (!/hp|stats|darkness/.test(path)) continue;
    expected.set(key, (expected.get(key) ?? valueAt(start.get(uuid), path)) + after - before);
  }
  for (const [key, value] of expected)
    assert.equal(valueAt(documents.get(key.split(" ")[0]), key.split(" ")[1]), value, key);
  assert.equal(
    documents.time,
    ofKind(changes, "time").reduce((time, { before, after }) => time + after - before, outside.time),
    "world time",
  );
}

function auditDocuments({ network: { documents, warnings } }, all) {
  // A card that was refused three times over is given up, with a warning.
  const gaveUp = warnings.some(({ code }) => code === "cardRefused");
  const changes = all.filter(({ kind, id }) => kind !== "card" || !gaveUp || documents.get(cardUuid(id)));
  const last = new Map([
    ...ofKind(changes, "item").map(({ uuid, id, after }) => [itemUuid(uuid, id), after]),
    ...ofKind(changes, "card").map(({ id, after }) => [cardUuid(id), after]),
  ]);
  const snapshot = [...documents.ofKind("Item"), ...documents.ofKind("ChatMessage")].map(([uuid]) => uuid);
  assert.deepEqual(snapshot.sort(), [...last.keys()].filter((uuid) => last.get(uuid)).sort(), "injuries and cards");
  const states = new Map(
    ofKind(changes, "field")
      .filter(({ path }) => path.startsWith("flags"))
      .map((change) => [change.uuid, change]),
  );
  for (const { uuid, path, after } of states.values())
    assert.equal(valueAt(documents.get(uuid), path), after, `${uuid} ${path}`);
}

function auditRequests({ requests }, operations) {
  const ran = operations.flatMap(({ head }, index) => {
    const newest = head.requests.at(-1)?.id;
    return newest === operations[index - 1]?.head.requests.at(-1)?.id ? [] : [newest];
  });
  assert.equal(new Set(ran).size, ran.length, "a request ran twice");
  for (const { id, command, outcome, error } of requests) {
    assert.ok(
      outcome && !["unexpected", "badRequest", "damaged"].includes(outcome),
      `${JSON.stringify(command)}: ${error?.message}`,
    );
    if (outcome === "done" && ["passTime", "undo", "coriolis.decide"].includes(command.type))
      assert.ok(ran.includes(id), `${command.type} was lost`);
    if (outcome !== "done" && outcome !== "noGM" && !UNCERTAIN.includes(outcome))
      assert.ok(!ran.includes(id), `${command.type} ran, but was refused as ${outcome}`);
  }
}

/** An operation was saved with a change to this actor, and marked done without it. */
function wasGivenUp(log, operations, uuid) {
  const touches = ({ changes }) => changes.some((change) => change.kind === "field" && change.uuid === uuid);
  const planned = log.filter(({ key, data }) => key?.startsWith("ledger") && touches(data));
  return operations.some((made) => !touches(made) && planned.some(({ data }) => data.id === made.id));
}

/** Hazard time goes back only by Undo, and then to where the oldest entry that it takes back began. */
function auditTime(operations) {
  const began = new Map(operations.map(({ id, from }) => [id, from]));
  operations.forEach(({ from, to, head }, index) => {
    const earlier = operations[index - 1];
    assert.ok(from >= (earlier?.to ?? 0), "an operation began before the last one ended");
    if (!head.justUndone) return assert.ok(to >= from, "hazard time went back");
    assert.equal(to, began.get(earlier.head.history[head.history.length].id), "hazard time after Undo");
  });
}

/** A check from the rules alone: one point for each twelve hours of hazard time, however they were reached or undone. */
function auditCanary({ network, outside }, operations, snapshot) {
  const canary = personIn(snapshot.world, CANARY);
  const thirst = timerOf(canary, "thirst");
  if (!thirst || wasGivenUp(network.log, operations, CANARY)) return;
  const due = Math.floor(snapshot.world.at / THIRST);
  const points = 100_000 + outside.canary - canary.hp;
  assert.deepEqual([points, thirst.dueAt], [due, (due + 1) * THIRST], "the canary's thirst");
}

/** Throws on the first thing that is wrong. Returns the number of operations. */
export function audit(evening) {
  const { network, table } = evening;
  const operations = finished(network.log);
  const changes = operations.flatMap((operation) => operation.changes);
  const snapshot = readSnapshot(table, { reach: "map", named: [CANARY] });
  assert.equal(unfinished(table), null, "an operation is unfinished");
  assert.ok(nextDueAt(snapshot.world) > snapshot.world.at, "something is overdue");
  assert.equal(snapshot.readErrors.size, 0, "stored data is damaged");
  auditNumbers(evening, changes);
  auditDocuments(evening, changes);
  auditRequests(evening, operations);
  auditTime(operations);
  auditCanary(evening, operations, snapshot);
  for (const { documents, user, warnings } of network.windows) {
    assert.deepEqual(
      [documents.byUuid, documents.settings, documents.time],
      [network.documents.byUuid, network.documents.settings, network.documents.time],
      `${user} disagrees`,
    );
    assert.deepEqual(
      warnings.filter(({ code }) => !["writeFailed", ...GIVEN_UP].includes(code)),
      [],
    );
  }
  return operations.length;
}
