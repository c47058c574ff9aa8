import { sends } from "../../app/commands/index.js";
import { eventsAsTyped, waitsIn } from "../../app/schedules/dating.js";
import { fromNow, ownerOf, type Snapshot } from "../../app/world/snapshot.js";
import type { TimedEvent } from "../../core/schedule.js";
import { t } from "../../foundry/language.js";
import { viewAbout } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow, showWindow } from "../kit/window.js";
import { eventName, startText } from "./words.js";

export interface Question {
  readonly uuid: string;
  readonly id: string;
  /** The GM has asked to be asked, so it stays open though it has an answer. */
  readonly isWanted?: boolean;
}

/** For `templates/schedule/question.hbs`, while there is something to ask. */
function questionView(snapshot: Snapshot, { uuid, id, isWanted }: Question) {
  const stored = snapshot.places.get(uuid);
  if (!stored) return undefined;
  const place = ownerOf(snapshot, stored);
  const events = new Map(eventsAsTyped(snapshot, place).map((event) => [event.id, event]));
  const event = events.get(id);
  const wait = waitsIn(snapshot, fromNow(snapshot, place)).get(id);
  if (!event || !wait?.slots.length || !(wait.isUnanswered || isWanted)) return undefined;
  const about = (each: TimedEvent) => ({
    name: eventName(each),
    time: startText(snapshot, events.get(each.id) ?? each),
  });
  return {
    note: t("schedule.inDoubt", about(event)),
    answers: wait.slots.map(({ other, isAfter, next }) => ({
      label: t(isAfter ? "schedule.afterOne" : "schedule.beforeOne", about(other)),
      send: sends({ type: "putBefore", target: place.uuid, id, other: next.id }),
    })),
  };
}

/** Asks which event comes first. It closes once that is answered, or no longer open. */
export class QuestionWindow extends LiveWindow {
  constructor(id: string, viewOf: (snapshot: Snapshot) => object | undefined, about: readonly string[] = []) {
    super(
      { id, title: t("schedule.whichFirst"), icon: "fa-solid fa-bolt", width: 440 },
      viewAbout(
        () => about,
        (snapshot) => {
          const view = viewOf(snapshot);
          if (!view && this.rendered) void this.close();
          return draw("schedule/question", view ?? {});
        },
      ),
    );
    this.body.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("button")) void this.close();
    });
  }
}

/** Where a prepared countdown comes among the times of day. */
export function askOrder(question: Question): Promise<void> {
  const id = `order-${question.uuid}-${question.id}`;
  return showWindow(id, () => new QuestionWindow(id, (snapshot) => questionView(snapshot, question), [question.uuid]));
}
