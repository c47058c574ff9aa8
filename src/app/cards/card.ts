import * as v from "valibot";
import { findVehicle } from "../../core/seats.js";
import type { Event } from "../../core/events.js";
import type { OpenRoll } from "../../core/person.js";
import type { World } from "../../core/world.js";
import type { Draft } from "../ledger/draft.js";
import { decodeFlag, encodeFlag } from "../storage/format.js";
import { finite, word, words } from "../storage/schemas.js";
import { titleSchema, type Title } from "../storage/ledger.js";
import type { ActorRecord } from "../ports.js";
import type { Snapshot } from "../read/snapshot.js";
import type { Question } from "../sync/catch-up.js";
import { whereabouts } from "../read/whereabouts.js";

const lineSchema = v.object({
  /** Seconds after the start of the card's span. */
  after: finite,
  kind: v.string(),
  words: v.optional(words),
  rolls: v.optional(
    v.array(
      v.object({
        label: v.optional(v.string()),
        source: v.optional(word),
        sides: finite,
        faces: v.array(finite),
        pool: v.optional(v.boolean()),
      }),
    ),
  ),
  hp: v.optional(finite),
  routine: v.optional(v.string()),
});

const sectionSchema = v.object({
  uuid: v.string(),
  name: v.string(),
  /** The players who may see it, or null for all. GMs always may. */
  viewers: v.nullable(v.array(v.string())),
  hp: v.object({ before: finite, after: finite }),
  /** In time order. A long span keeps what stood out, and the last of the routine. */
  lines: v.array(lineSchema),
  omitted: finite,
  totals: v.array(v.object({ routine: v.string(), count: finite, hp: finite })),
  /** Identifies the roll that this card left pending. */
  pending: v.nullable(v.string()),
});

const cardSchema = v.object({
  title: titleSchema,
  sections: v.array(sectionSchema),
  secret: v.boolean(),
  stop: v.nullable(v.object({ uuid: v.string(), reason: v.string(), leftSeconds: finite })),
  question: v.nullable(v.picklist(["leap", "rewind"])),
  undone: v.boolean(),
});

export type Line = v.InferOutput<typeof lineSchema>;
export type Section = v.InferOutput<typeof sectionSchema>;
/** Kinds and numbers only: each viewer's client translates it, and draws the part that they may see. */
export type Card = v.InferOutput<typeof cardSchema>;

export const encodeCard = (card: Card): string => encodeFlag(card);
export const decodeCard = (flag: unknown): Card => decodeFlag(cardSchema, flag, { key: "card.name" });

export const rollKey = ({ id }: OpenRoll): string => id;

const LINES_ON_CARD = 200;
const LINES_EACH = { least: 6, most: 40 };

/** The GM has hidden every token that stands for them. */
export function isHidden(snapshot: Snapshot, actor: ActorRecord): boolean {
  const { place } = whereabouts(snapshot, actor);
  const here = actor.tokens.filter((token) => token.scene === place);
  const tokens = here.length ? here : actor.tokens;
  return tokens.length > 0 && tokens.every((token) => token.hidden);
}

/** Everyone at the table may know of it. A vehicle is in sight if it has a token, or a player character aboard. */
export function isInSight(snapshot: Snapshot, actor: ActorRecord): boolean {
  const vehicle = actor.kind === "vehicle" ? findVehicle(snapshot.world, actor.uuid) : undefined;
  const seen =
    vehicle && (actor.tokens.length > 0 || vehicle.occupants.some((uuid) => snapshot.actors.get(uuid)?.isPublic));
  return (actor.isPublic || seen === true) && !isHidden(snapshot, actor);
}

function viewersOf(snapshot: Snapshot, actor: ActorRecord): string[] | null {
  if (snapshot.secret) return [];
  return isInSight(snapshot, actor) ? null : [...actor.owners];
}

function totalsOf(events: readonly Event[]): Section["totals"] {
  const totals = new Map<string, Section["totals"][number]>();
  for (const { routine, hp = 0 } of events) {
    if (routine === undefined) continue;
    const total = totals.get(routine) ?? { routine, count: 0, hp: 0 };
    totals.set(routine, { routine, count: total.count + 1, hp: total.hp + hp });
  }
  return [...totals.values()];
}

function linesOf(events: readonly Event[], room: number, from: number): Line[] {
  const notable = new Set(events.filter((event) => event.routine === undefined).slice(-LINES_EACH.most));
  return events
    .filter((event, index) => notable.has(event) || index >= events.length - room)
    .map((event) => v.parse(lineSchema, { ...event, after: event.at - from }));
}

function byActor(events: readonly Event[]): Map<string, Event[]> {
  const groups = new Map<string, Event[]>();
  for (const event of events) {
    const group = groups.get(event.uuid);
    if (group) group.push(event);
    else groups.set(event.uuid, [event]);
  }
  return groups;
}

const bodies = (world: World) => new Map([...world.people, ...world.vehicles].map((each) => [each.uuid, each]));

export function buildCard(draft: Draft, title: Title, leftSeconds: number, question: Question | null): Card {
  const { snapshot, before, stop } = draft;
  const [was, is] = [bodies(before.world), bodies(snapshot.world)];
  const groups = byActor(draft.events);
  const room = Math.max(LINES_EACH.least, Math.min(LINES_EACH.most, Math.floor(LINES_ON_CARD / groups.size)));
  const sections = [...groups].flatMap(([uuid, events]): Section[] => {
    const [actor, old, body] = [snapshot.actors.get(uuid), was.get(uuid), is.get(uuid)];
    if (!actor || !old || !body) return [];
    const lines = linesOf(events, room, draft.from);
    return [
      {
        uuid,
        name: actor.name,
        viewers: viewersOf(snapshot, actor),
        hp: { before: old.hp, after: body.hp },
        lines,
        omitted: events.length - lines.length,
        totals: totalsOf(events),
        pending: ("rolls" in body && body.rolls.at(-1)?.id) || null,
      },
    ];
  });
  return { title, sections, secret: snapshot.secret, stop: stop && { ...stop, leftSeconds }, question, undone: false };
}

/** The answer to a pending roll goes on the card that shows the roll. */
export function continueCard(first: Card, next: Card): Card {
  const sections = new Map(first.sections.map((section) => [section.uuid, section]));
  for (const section of next.sections) {
    const old = sections.get(section.uuid);
    const after = old?.lines.at(-1)?.after ?? 0;
    const lines = [...(old?.lines ?? []), ...section.lines.map((line) => ({ ...line, after }))];
    const hp = { before: old?.hp.before ?? section.hp.before, after: section.hp.after };
    sections.set(section.uuid, { ...(old ?? section), hp, lines, pending: section.pending });
  }
  return { ...first, sections: [...sections.values()] };
}

/** The players who see any of it, or null for all. */
export function audienceOf({ sections, secret, question }: Card): string[] | null {
  if (secret || (question && !sections.length)) return [];
  if (!sections.length || sections.some((section) => section.viewers === null)) return null;
  return [...new Set(sections.flatMap((section) => section.viewers ?? []))];
}
