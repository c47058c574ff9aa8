import * as v from "valibot";
import type { Values } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { harmlessValue } from "../../core/rules.js";
import { layersOf } from "../../core/schedule.js";
import { switchedOff } from "../exposure/around.js";
import { definitionsFor } from "../library/carried.js";
import { starting } from "../schedules/commands.js";
import { NO_PLAN, planSchema } from "../storage/place.js";
import { data, finite, type Data } from "../storage/schemas.js";
import type { Place } from "../world/places.js";
import { ownerOf, type Snapshot } from "../world/snapshot.js";
import { partsOf } from "./button-places.js";
import type { Command } from "./index.js";

// A button in a journal or on the hotbar holds one command as data, with what it needs to work in another world.

/** One that was dragged from a `deck` plan knows that too, since it may go on without its ship. */
const about = { target: v.string(), placeName: v.optional(v.string()), deck: v.optional(v.string()) };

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
  v.object({ type: v.literal("seal"), ...about, airOnly: flag }),
  v.object({ type: v.literal("passTime"), seconds: v.union([finite, v.pipe(v.string(), v.trim(), v.nonEmpty())]) }),
]);

export type JournalButton = v.InferOutput<typeof buttonSchema>;

/** Nothing for a command that no button can hold. `from` is the place whose row or window it is dragged from. */
export function buttonFor(snapshot: Snapshot, command: Command, from = ""): JournalButton | undefined {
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
    deck: target && snapshot.places.get(from)?.inside === target ? from : undefined,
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

export type Exposing = Extract<JournalButton, { type: "expose" }>;

/** What switching off writes depends on what is around the place now. A hazard that nothing here knows is off already. */
function asClicked(snapshot: Snapshot, place: Place, button: Exposing): Exposing {
  const stated = layersOf(ownerOf(snapshot, place)).flatMap((layer) => Object.keys(layer));
  const entries = Object.entries(button.conditions).flatMap(([id, value]): [string, unknown][] => {
    const condition = snapshot.rules.conditions.find((each) => each.id === id);
    const isOff = condition ? value === null || value === harmlessValue(condition) : !value;
    if (!isOff) return [[id, value]];
    return condition || stated.includes(id) ? [[id, switchedOff(snapshot, place, id)]] : [];
  });
  const conditions = Object.fromEntries(entries);
  return { ...button, conditions, hazards: button.hazards?.filter(({ id }) => id in conditions) };
}

/** The command that it sends to this place. */
export function commandOfButton(snapshot: Snapshot, button: JournalButton, target: string): Command {
  if (button.type === "passTime") return button;
  if (button.type === "seal") return { type: "seal", vessel: target, airOnly: button.airOnly };
  if (button.type === "startEvent") return { ...button, target };
  const place = snapshot.places.get(target);
  const isWhole = button.replaces === true || button.plan !== undefined;
  return { ...(place && !isWhole ? asClicked(snapshot, place, button) : button), targets: [target] };
}
