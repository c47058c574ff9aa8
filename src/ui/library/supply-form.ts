import { labelOf, named, type Field } from "../../core/fields.js";
import { EVERY } from "../../core/own/reading.js";
import { freeLacks } from "../../core/own/supplies.js";
import { isOwnSupply } from "../../core/supplies.js";
import { unchecked } from "../../core/texts.js";
import { DAY } from "../../core/time.js";
import { request } from "../../foundry/connection.js";
import { say, t } from "../../foundry/language.js";
import { ask } from "../kit/ask.js";
import { viewedSnapshot } from "../kit/live.js";
import { freeId } from "./form-state.js";

const SPARE_ITEMS = 2;

const TERMS: readonly Field[] = [
  { id: "name", kind: "text" },
  { ...EVERY, label: { key: "supply.every" } },
  { id: "without", kind: "text" },
];

/** For a new supply, or the one with this id. Of one of the game's, only the items can be changed. */
export function askSupply(id?: string): Promise<void> {
  const { rules } = viewedSnapshot();
  const old = rules.supplies.find((each) => each.id === id);
  const { label: name = "", every = DAY, lack = "", items = [] } = old ?? {};
  const isOwn = !old || isOwnSupply(old);
  // Each item has a field of its own, so that its name can hold a comma.
  const itemIds = Array.from({ length: items.length + SPARE_ITEMS }, (_, index) => `item${index}`);
  const lacks = freeLacks(rules, id ?? "").map((each) => ({ value: each.id, label: say(labelOf(each)) }));
  return ask({
    title: old ? say(labelOf(old)) : t("supply.new"),
    width: 440,
    note: t("supply.itemsNote"),
    fields: [
      ...(isOwn ? TERMS : []),
      ...itemIds.map((each): Field => ({ id: unchecked(each), label: t("supply.item"), kind: "text", optional: true })),
    ],
    values: { name, every, without: lack, ...Object.fromEntries(items.map((item, index) => [`item${index}`, item])) },
    options: { without: [{ value: "", label: "" }, ...lacks] },
    confirm: t("library.save"),
    submit(input) {
      const isTaken = (candidate: string) => named(viewedSnapshot().rules.supplies, candidate) !== undefined;
      const definition = {
        id: id ?? freeId(String(input.name), isTaken),
        ...(isOwn && { name: input.name, every: input.every, without: input.without }),
        items: itemIds.map((each) => input[each]),
      };
      return request({ type: "defineSupply", definition, isNew: !old });
    },
  });
}
