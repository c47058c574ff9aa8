import * as v from "valibot";
import type { Values } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { layersOf } from "../../core/schedule.js";
import { definitionsFor } from "../library/carried.js";
import type { Table } from "../ports.js";
import { starting } from "../schedules/commands.js";
import { NO_PLAN, planSchema } from "../storage/place.js";
import { data, finite, type Data } from "../storage/schemas.js";
import { PARTY } from "../world/places.js";
import type { Snapshot } from "../world/snapshot.js";
import type { Command } from "./index.js";

// A button in a journal or on the hotbar holds one command as data, with what it needs to work in another world.

const about = { target: v.string(), placeName: v.optional(v.string()) };

const flag = v.optional(v.boolean());

/** Only these can be put on a button, and each on one place. Anything more in its text is dropped. */
const buttonSchema = v.variant("type", [
  v.object({
    type: v.literal("expose"),
    ...about,
    conditions: data,
    replaces: flag,
    safe: flag,
    enabled: flag,
    atOnce: flag,
    hidden: v.optional(data),
    plan: v.optional(planSchema),
    hazards: v.optional(v.array(v.looseObject({ id: v.string(), name: v.string() }))),
  }),
  v.object({ type: v.literal("startEvent"), ...about, ...starting }),
  v.object({ type: v.literal("seal"), ...about }),
  v.object({ type: v.literal("passTime"), seconds: v.union([finite, v.pipe(v.string(), v.trim(), v.nonEmpty())]) }),
]);

export type JournalButton = v.InferOutput<typeof buttonSchema>;

/** A scene's or a ship's UUID, and what follows it in a region's. */
const partsOf = (uuid: string) => /^((?:Scene|Actor)\.[^.]+)(.*)$/.exec(uuid)?.slice(1) ?? [];

/** Nothing for a command that no button can hold. */
export function buttonFor(snapshot: Snapshot, command: Command): JournalButton | undefined {
  const { targets, vessel, ...rest } = command as Data;
  const target = (Array.isArray(targets) ? (targets as unknown[])[0] : (vessel ?? rest.target)) as string | undefined;
  if (target !== undefined && !snapshot.places.has(target)) return undefined;
  const { conditions = {}, plan = NO_PLAN } = command.type === "expose" ? command : {};
  const hazards = definitionsFor(snapshot, layersOf({ conditions: conditions as Values, schedule: plan }));
  const placeName = snapshot.places.get(partsOf(target ?? "")[0] ?? "")?.name;
  const result = v.safeParse(buttonSchema, {
    ...rest,
    target,
    placeName,
    hazards: hazards.length ? hazards : undefined,
  });
  return result.success ? result.output : undefined;
}

/** It has no character that would end the text around it, or that another enricher looks for. */
export const encodeButton = (button: JournalButton): string =>
  JSON.stringify(button).replace(/[%[\]<>&/@\u00a0]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

export function decodeButton(text: string): JournalButton {
  const plain = text.replace(/%([0-9A-F]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), buttonSchema), plain);
  if (!result.success) throw new Refusal("notAButton");
  return result.output;
}

/** A scene or a ship that was imported under a new id is found by its name, if only one has that. */
export function placeOfButton(table: Table, { target, placeName }: { target: string; placeName?: string }): string {
  if (target === PARTY || table.exists(target)) return target;
  const [owner = "", rest = ""] = partsOf(target);
  const ships = () =>
    table.directory().flatMap(({ uuid, flags }) => (flags.place ? table.sheet(uuid) : undefined) ?? []);
  const namesakes = (owner.startsWith("Scene.") ? table.scenes() : ships()).filter(({ name }) => name === placeName);
  const found = namesakes.length === 1 && !table.exists(owner) ? `${namesakes[0]?.uuid}${rest}` : "";
  if (!found || !table.exists(found)) throw new Refusal("placeGone", { name: placeName ?? "" });
  return found;
}

export function commandOfButton(table: Table, button: JournalButton): Command {
  if (button.type === "passTime") return button;
  const target = placeOfButton(table, button);
  if (button.type === "seal") return { type: "seal", vessel: target };
  return button.type === "expose" ? { ...button, targets: [target] } : { ...button, target };
}
