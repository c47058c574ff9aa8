import { personAt } from "../../../app/world/snapshot.js";
import { doseOf } from "../../../core/coriolis/radiation.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { t } from "../../../foundry/language.js";
import { currentHost } from "../../../foundry/plugins.js";
import { currentRules } from "../../../foundry/settings.js";
import { mount, viewedSnapshot } from "../../../ui/kit/live.js";
import { panelView, stripView } from "../../../ui/panel/index.js";

const TAB = "harsh-horizon";

/** Our nodes outlive the host's redraws, and with them the choice of tab, the focus, typed text and the scroll. */
interface Extension {
  readonly link: HTMLElement;
  readonly tab: HTMLElement;
  readonly strip: HTMLElement;
  focused: HTMLElement | null;
  scrollTop: number;
}

type Sheet = foundry.appv1.sheets.ActorSheet.Any;

const extensions = new WeakMap<Sheet, Extension>();

const element = (tag: string, className: string) => Object.assign(document.createElement(tag), { className });

function createExtension(sheet: Sheet): Extension {
  const link = Object.assign(element("a", "item nav-link hh-tab-link"), {
    textContent: t("panel.tab"),
    tabIndex: 0,
    role: "tab",
  });
  const tab = element("div", "tab panel hh-coriolis hh-tab");
  const extension: Extension = {
    link,
    tab,
    strip: element("div", "hh-coriolis hh-strip"),
    focused: null,
    scrollTop: 0,
  };
  Object.assign(link.dataset, { tab: TAB, keyboardFocus: "true" });
  Object.assign(tab.dataset, { group: "primary", tab: TAB });
  link.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    sheet.activateTab(TAB);
  });
  tab.addEventListener("scroll", () => (extension.scrollTop = tab.scrollTop));
  for (const part of [link, tab]) {
    part.addEventListener("focusin", (event) => (extension.focused = event.target as HTMLElement));
    // Being taken off the page also blurs; only a user's move away counts.
    part.addEventListener("focusout", () =>
      setTimeout(() => part.contains(part.ownerDocument.activeElement) || forget(extension, part)),
    );
  }
  return extension;
}

function forget(extension: Extension, part: HTMLElement): void {
  if (part.contains(extension.focused)) extension.focused = null;
}

/** Puts the strip, the tab and the radiation marks into the Coriolis system's character sheet. */
export function extendCoriolisSheet(sheet: Sheet): void {
  const { actor } = sheet;
  const root = sheet.element[0];
  const nav = root?.querySelector("nav.navigation");
  const panels = root?.querySelector(".sheet-panels");
  const stats = root?.querySelector(".always-visible-stats");
  if (!root || !nav || !panels || !stats || actor.pack || !currentHost().isPerson(actor)) return;
  if (!actor.testUserPermission(game.user, "OBSERVER")) return;

  const extension = extensions.get(sheet) ?? createExtension(sheet);
  extensions.set(sheet, extension);
  const { link, tab, strip, focused, scrollTop } = extension;
  const wasChosen = link.classList.contains("active");
  nav.append(link);
  panels.append(mount(tab, panelView(actor.uuid)));
  stats.append(mount(strip, stripView(actor.uuid)));
  if (currentRules().id === "coriolis") markRadiation(root, actor);
  if (!wasChosen) return;
  sheet.activateTab(TAB);
  tab.scrollTop = scrollTop;
  focused?.focus({ preventScroll: true });
}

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
