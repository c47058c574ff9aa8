import { flagPath } from "../app/module-id.js";
import { recognised } from "../app/read/gear.js";
import type { Snapshot } from "../app/read/snapshot.js";
import { traitsKnown } from "../app/read/visibility.js";
import { dataAt, flagsOf, type AnyDocument } from "../foundry/documents.js";
import { currentHost } from "../foundry/plugins.js";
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

function drawTraits(snapshot: Snapshot, item: Item.Implementation, editable: boolean): string {
  const { rules } = snapshot;
  const { uuid, name } = item;
  const host = currentHost();
  const { features, inUse, injury } = host.item(item);
  if (injury || host.mayProtect?.(item) === false || !rules.traits.length) return "";
  const named = recognised(rules, { name, features }).map(({ id }) => id);
  const switches = dataAt(flagsOf(item), "traits");
  const traits = traitsKnown(snapshot, game.user).map(({ id }) => {
    const byName = named.includes(id);
    const on = Boolean(switches[id] ?? byName);
    return { label: t(`trait.${id}`), on, byName, flip: { uuid, trait: id, value: on === byName ? !on : null } };
  });
  const list = (which: "on" | "byName") => traits.flatMap((trait) => (trait[which] ? trait.label : [])).join(", ");
  return draw("item", { traits, editable, gives: list("on"), recognised: list("byName"), idle: item.actor && !inUse });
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
  Hooks.on("renderItemSheetV2", (sheet) => extend(sheet, sheet.document, sheet.element, { isOwn: false }));
}
