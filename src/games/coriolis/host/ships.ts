import type { VesselFacts } from "../../../app/ports.js";
import { dataAt, flagsOf, read, textAt, typeOf } from "../../../foundry/documents.js";
import { currentHost } from "../../../foundry/plugins.js";
import { mount } from "../../../ui/kit/live.js";
import { shipView } from "../../../ui/ships/panel.js";

type Sheet = foundry.appv1.sheets.ActorSheet.Any;

/** Our node outlives the host's redraws, and with it whether it is unfolded, the focus, typed text and the scroll. */
interface Drawer {
  readonly element: HTMLElement;
  focused: HTMLElement | null;
  scrollTop: number;
}

const drawers = new WeakMap<Sheet, Drawer>();

function createDrawer(): Drawer {
  const element = Object.assign(document.createElement("div"), { className: "hh-coriolis hh-drawer" });
  const drawer: Drawer = { element, focused: null, scrollTop: 0 };
  element.addEventListener("scroll", () => (drawer.scrollTop = element.scrollTop));
  element.addEventListener("focusin", (event) => (drawer.focused = event.target as HTMLElement));
  // Being taken off the page also blurs; only a user's move away counts.
  element.addEventListener("focusout", () =>
    setTimeout(() => element.contains(element.ownerDocument.activeElement) || (drawer.focused = null)),
  );
  return drawer;
}

/** The ship sheet's tabs have little height, and a breach should show on all of them, so the panel unfolds over its picture. */
export function extendShipSheet(sheet: Sheet): void {
  const { actor } = sheet;
  const form = sheet.element[0]?.querySelector("form");
  if (!form || actor.pack || !currentHost().vessel?.(actor) || !actor.testUserPermission(game.user, "OBSERVER")) return;
  const drawer = drawers.get(sheet) ?? createDrawer();
  drawers.set(sheet, drawer);
  const { element, focused, scrollTop } = drawer;
  form.append(mount(element, shipView(`Actor.${actor.id}`, { isCopy: actor.isToken })));
  element.scrollTop = scrollTop;
  focused?.focus({ preventScroll: true });
}

export const isModule = (item: Item.Implementation): boolean => typeOf(item) === "shipModule";

export function readShip(actor: Actor.Implementation): VesselFacts | undefined {
  if (typeOf(actor) !== "ship") return undefined;
  return {
    hull: read(actor, "system.hullPoints.value"),
    maxHull: read(actor, "system.hullPoints.max"),
    modules: actor.items.filter(isModule).map((item) => ({
      name: item.name,
      enabled: read(item, "system.enabled") === true,
      switches: { ...dataAt(flagsOf(item), "traits") },
    })),
  };
}

export function postedTo(actor: Actor.Implementation): string | undefined {
  const id = textAt(actor, "system.bio.crewPosition.shipId");
  return id ? `Actor.${id}` : undefined;
}
