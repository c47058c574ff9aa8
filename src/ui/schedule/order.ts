// The order of prepared events: what a row says of it, and the question that settles it for a countdown.
import { sends } from "../../app/commands/index.js";
import { eventsAsTyped, waitsIn } from "../../app/schedules/dating.js";
import type { Place } from "../../app/world/places.js";
import { fromNow, type Snapshot } from "../../app/world/snapshot.js";
import type { Wait } from "../../core/hours/waits.js";
import type { TimedEvent } from "../../core/schedule.js";
import { request } from "../../foundry/connection.js";
import { spanText, t } from "../../foundry/language.js";
import { ask } from "../kit/ask.js";
import { eventName, startText } from "./words.js";

function afterText({ after, seconds }: Wait): string | undefined {
  if (!after) return undefined;
  const name = eventName(after);
  return seconds === undefined
    ? t("schedule.comesAfter", { name })
    : t("schedule.comesLater", { name, time: spanText(seconds, 2) });
}

/** For `templates/schedule/row.hbs`. */
export function orderLine({ uuid: target }: Place, { id, hour }: TimedEvent, wait: Wait) {
  const { after, passes, isHeld, slots } = wait;
  const sentences = [
    afterText(wait),
    passes && t("schedule.mayPass", { name: eventName(passes) }),
    isHeld && t("schedule.isHeld"),
  ];
  return {
    text: sentences.filter(Boolean).join(" "),
    putBefore: hour !== undefined && after && sends({ type: "putBefore", target, id, other: after.id }),
    choose: slots.length > 0 && id,
  };
}

/** Resolves once the question has been answered or closed. */
export async function askOrder(snapshot: Snapshot, place: Place, id: string): Promise<void> {
  const events = new Map(eventsAsTyped(snapshot, place).map((event) => [event.id, event]));
  const event = events.get(id);
  const wait = waitsIn(snapshot, fromNow(snapshot, place)).get(id);
  if (!event || !wait?.slots.length) return;
  const about = (each: TimedEvent) => ({
    name: eventName(each),
    time: startText(snapshot, events.get(each.id) ?? each),
  });
  const options = wait.slots.map(({ other, isAfter, next }) => ({
    value: next.id,
    label: t(isAfter ? "schedule.afterOne" : "schedule.beforeOne", about(other)),
  }));
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await ask({
    title: t("schedule.whichFirst"),
    width: 440,
    note: t("schedule.inDoubt", about(event)),
    fields: [{ id: "order", kind: "text" }],
    options: { order: options },
    values: { order: options.at(wait.passes ? 0 : -1)?.value ?? "" },
    confirm: t("common.save"),
    async submit({ order }) {
      await request({ type: "putBefore", target: place.uuid, id, other: String(order) });
      resolve(undefined);
    },
    cancel: () => Promise.resolve(resolve(undefined)),
  });
  return promise;
}
