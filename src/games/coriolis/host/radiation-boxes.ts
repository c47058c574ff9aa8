import { personAt } from "../../../app/world/snapshot.js";
import { doseOf } from "../../../core/coriolis/radiation.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { t } from "../../../foundry/language.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";

/** Marks permanent points on the host's own boxes, and keeps a total past the last box readable and safe to click. */
export function markRadiation(sheet: HTMLElement, actor: Actor.Implementation): void {
  const bar = sheet.querySelector<HTMLElement>(".radiation-bar");
  const dose = orRefusal(() => doseOf(personAt(viewedSnapshot(), actor.uuid)));
  if (!bar || dose instanceof Refusal) return;
  const boxes = [...bar.querySelectorAll<HTMLElement>(".bar-segment")];
  boxes.forEach((box, index) => {
    box.classList.toggle("hh-permanent", index < dose.permanent);
    box.classList.toggle("hh-line", index === Math.min(dose.permanent, boxes.length) - 1);
    // The host would write the box's index, and so wipe every point past the last box. There, a click takes off one.
    // A permanent box keeps its index and is refused, unless it is the last, which stands for the points past it too.
    const isLast = index === boxes.length - 1;
    if (dose.total > boxes.length && (index >= dose.permanent || isLast)) {
      Object.assign(box.dataset, { index: String(dose.total - 1), max: String(dose.total) });
    }
  });
  bar.classList.toggle("hh-overflow", dose.total > boxes.length);
  bar.setAttribute("role", "img");
  bar.ariaLabel = bar.title = t("panel.dose", { ...dose });
}
