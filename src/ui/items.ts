import { flagPath } from "../app/module-id.js";
import { isCarried, isNamedAs } from "../app/world/gear.js";
import { recognised } from "../app/world/gear.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { traitsKnown } from "../app/visibility.js";
import { dataAt, flagsOf, type AnyDocument } from "../foundry/documents.js";
import { currentGame, currentHost } from "../foundry/plugins.js";
import { t } from "../foundry/language.js";
import { onOpen } from "./kit/controls.js";
import { isHostsOwn } from "./sheets.js";
import { mount } from "./kit/live.js";
import { draw } from "./kit/templates.js";

/** Null follows the item's name again. */
interface Switch {
  readonly uuid: string;
  readonly trait: string;
  readonly value: boolean | null;
}

async function setSwitch({ uuid, trait, value }: Switch): Promise<void> {
  const item = (await fromUuid(uuid)) as unknown as AnyDocument | null;
  await item?.update({ [flagPath(`traits.${trait}`)]: value });
}

function switchView(item: Item.Implementation, id: string, label: string, { byName }: { byName: boolean }) {
  const on = Boolean(dataAt(flagsOf(item), "traits")[id] ?? byName);
  return { label, on, byName, flip: { uuid: item.uuid, trait: id, value: on === byName ? !on : null } };
}

function drawTraits(snapshot: Snapshot, item: Item.Implementation, editable: boolean): string {
  const { name } = item;
  const host = currentHost();
  const facts = host.item(item);
  const named = recognised(snapshot.rules, { name, features: facts.features }).map(({ id }) => id);
  const mayProtect = !facts.injury && host.mayProtect?.(item) !== false;
  const traits = (mayProtect ? traitsKnown(snapshot, game.user) : []).map(({ id }) =>
    switchView(item, id, t(`trait.${id}`), { byName: named.includes(id) }),
  );
  const equipment = (currentGame().equipment ?? [])
    .filter(({ fitsVessel }) => (host.isModule?.(item) ? fitsVessel : mayProtect && isCarried(facts)))
    .map((kind) => switchView(item, kind.id, t(kind.label), { byName: isNamedAs(kind, name) }));
  const all = [...traits, ...equipment];
  if (!all.length) return "";
  const list = (which: "on" | "byName") => all.flatMap((each) => (each[which] ? each.label : [])).join(", ");
  const idle = item.actor && !facts.inUse && traits.length > 0 && !equipment.some(({ on }) => on);
  return draw("item", { traits, equipment, editable, gives: list("on"), recognised: list("byName"), idle });
}

/** Ours outlives the host's redraws, and so stays unfolded. */
const footers = new WeakMap<object, HTMLElement>();

function extend(
  sheet: { readonly isEditable: boolean },
  item: Item.Implementation,
  root: HTMLElement | undefined,
  { isOwn }: { isOwn: boolean },
): void {
  const content = root?.querySelector(".window-content");
  if (!content || !item.testUserPermission(game.user, "OBSERVER")) return;
  const footer = footers.get(sheet) ?? Object.assign(document.createElement("div"), { className: "hh-item" });
  footers.set(sheet, footer);
  const { themeClass } = currentHost();
  if (isOwn && themeClass) footer.classList.add(themeClass);
  mount(footer, (snapshot) => drawTraits(snapshot, item, sheet.isEditable));
  // A host's own sheet may fix the height of its body, and whatever follows its form is then below the window's edge.
  const isPlaced = footer === (isOwn ? content.firstChild : content.lastChild);
  if (!isPlaced) content.insertAdjacentElement(isOwn ? "afterbegin" : "beforeend", footer);
}

/** Every item's sheet, of either generation, gets a folded footer that says what the item protects against. */
export function registerItemSheets(): void {
  onOpen("itemSwitch", setSwitch);
  Hooks.on("renderItemSheet", (sheet) => extend(sheet, sheet.item, sheet.element[0], { isOwn: isHostsOwn(sheet) }));
  // Not every system's sheet for an item extends `ItemSheetV2`.
  Hooks.on("renderDocumentSheetV2", (sheet) => {
    const isItsSheet = sheet.document instanceof Item && (sheet.document.sheet as object | null) === sheet;
    if (isItsSheet) extend(sheet, sheet.document as Item.Implementation, sheet.element, { isOwn: false });
  });
}
