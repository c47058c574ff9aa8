import * as v from "valibot";
import type { Event } from "../../core/events.js";
import type { Person } from "../../core/person.js";
import { waitingInHazard } from "../exposure/admit.js";
import { audienceOf, plateOf, toldOf, united } from "../visibility.js";
import type { Outcome } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { cardSchema, lineSchema, type Card, type Line, type Section } from "./card.js";
import { mentionsIn, mentionsInNews } from "./names.js";
import { conditionPhrases, newsOf, yieldsToNews } from "./news.js";

const LINES_ON_CARD = 200;
const LINES_EACH = { least: 6, most: 40 };
const NAMES_WAITING = 20;

function totalsOf(events: readonly Event[]): Section["totals"] {
  const totals = new Map<string, Section["totals"][number]>();
  for (const { routine, words, hp = 0, hidden } of events) {
    if (routine === undefined) continue;
    const key = `${routine} ${hidden === true}`;
    const total = totals.get(key) ?? { count: 0, hp: 0 };
    totals.set(key, { routine, name: words?.hazardName, count: total.count + 1, hp: total.hp + hp, hidden });
  }
  return [...totals.values()];
}

function linesOf({ snapshot, from }: Draft, events: readonly Event[], room: number): Line[] {
  const notable = new Set(events.filter((event) => event.routine === undefined).slice(-LINES_EACH.most));
  return events
    .filter((event, index) => notable.has(event) || index >= events.length - room)
    .map((event) => {
      const told = event.confides
        ? actorAt(snapshot, event.uuid).owners
        : event.concerns && toldOf(snapshot, event.uuid, event.concerns);
      return v.parse(lineSchema, { ...event, told, hidden: event.hidden || undefined, after: event.at - from });
    });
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

const bodies = ({ world, vessels }: Snapshot) =>
  new Map([...world.people, ...world.vehicles, ...vessels.values()].map((each) => [each.uuid, each]));

function metersOf({ rules }: Snapshot, was: Person, is: Person): Section["meters"] {
  const changed = rules.meters.flatMap((meter) => {
    const [before, after] = [was, is].map((person) => meter.of(person));
    return before === undefined || after === undefined || before === after ? [] : { id: meter.id, before, after };
  });
  return changed.length ? changed : undefined;
}

function sectionsOf(draft: Draft): Section[] {
  const { snapshot, before } = draft;
  const was = bodies(before);
  const is = bodies(snapshot);
  const groups = byActor(draft.events);
  const room = Math.max(LINES_EACH.least, Math.min(LINES_EACH.most, Math.floor(LINES_ON_CARD / groups.size)));
  const rollsOf = (body: object) => ("rolls" in body ? (body.rolls as { id: string }[]).map(({ id }) => id) : []);
  return [...groups].flatMap(([uuid, events]): Section | [] => {
    const old = was.get(uuid);
    const body = is.get(uuid);
    if (!old || !body) return [];
    const lines = linesOf(draft, events, room);
    return {
      uuid,
      name: body.name,
      viewers: united([audienceOf(snapshot, { about: "events", uuid })]),
      feltBy: snapshot.secret ? (united([audienceOf(snapshot, { about: "outcome", uuid })]) ?? []) : undefined,
      namedTo: united([audienceOf(snapshot, { about: "name", uuid })]),
      plate: plateOf(snapshot, uuid),
      hp: { before: old.hp, after: body.hp },
      meters: "timers" in old && "timers" in body ? metersOf(snapshot, old, body) : undefined,
      lines,
      mentions: mentionsIn([before, snapshot], uuid, lines),
      omitted: events.length - lines.length,
      totals: totalsOf(events),
      rolls: rollsOf(body).filter((id) => !rollsOf(old).includes(id)),
    };
  });
}

/** Those who wait in a hazard, counted by name. Namesakes are counted together, without their numbers. */
export function waitingNames(snapshot: Snapshot): Card["waiting"] {
  const counts = new Map<string, number>();
  for (const person of waitingInHazard(snapshot)) {
    const { isSynthetic, tokens } = actorAt(snapshot, person.uuid);
    const name = (isSynthetic && tokens[0]?.name) || person.name;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts.size ? [...counts].slice(0, NAMES_WAITING).map(([name, count]) => ({ name, count })) : null;
}

function scheduleNotes({ scheduled, from, snapshot }: Draft): Card["scheduled"] {
  const notes = scheduled.slice(-LINES_EACH.most).map(({ kind, at, place, event: { name, conditions } }) => ({
    after: at - from,
    kind,
    place: place.kind === "party" ? null : place.name,
    name,
    conditions,
    brings: conditionPhrases(snapshot.rules, {}, conditions),
  }));
  return notes.length ? notes : undefined;
}

function headingOf(draft: Draft, { title }: Outcome): Pick<Card, "title" | "news" | "mentions"> {
  const news = yieldsToNews(title) ? newsOf(draft) : undefined;
  return { title, news, mentions: mentionsInNews(draft.snapshot, news) };
}

export const buildCard = (draft: Draft, outcome: Outcome, waiting: Card["waiting"]): Card => ({
  waiting,
  questions: [...draft.asks],
  notes: draft.notes.length ? draft.notes : undefined,
  count: draft.before.head.count + 1,
  ...headingOf(draft, outcome),
  rolls: v.parse(cardSchema.entries.rolls, outcome.rolls),
  sections: sectionsOf(draft),
  secret: draft.snapshot.secret,
  stop: draft.stop && { ...draft.stop, leftSeconds: outcome.leftSeconds ?? 0 },
  scheduled: scheduleNotes(draft),
  undone: false,
});

/** Each goes from where it was first found to where it was last left. */
export function joinedMeters(first: Section["meters"] = [], next: Section["meters"] = []): Section["meters"] {
  const meters = new Map(first.map((meter) => [meter.id, meter]));
  for (const meter of next) meters.set(meter.id, { ...meter, before: (meters.get(meter.id) ?? meter).before });
  return meters.size ? [...meters.values()] : undefined;
}

/** The answer to an open roll goes on the card that shows the roll, and an NPC's turn on that of the NPC before. */
export function continueCard(first: Card, next: Card): Card {
  const sections = new Map(
    first.sections.map((section) => [
      section.uuid,
      { ...section, lines: section.lines.map(({ added: _, ...line }): Line => line) },
    ]),
  );
  for (const section of next.sections) {
    const old = sections.get(section.uuid);
    const after = old?.lines.at(-1)?.after ?? 0;
    const lines = [...(old?.lines ?? []), ...section.lines.map((line) => ({ ...line, after, added: true }))];
    const hp = { before: old?.hp.before ?? section.hp.before, after: section.hp.after };
    const mentions = [...(old?.mentions ?? []), ...(section.mentions ?? [])];
    sections.set(section.uuid, {
      ...(old ?? section),
      hp,
      meters: joinedMeters(old?.meters, section.meters),
      lines,
      mentions,
      rolls: [...(old?.rolls ?? []), ...section.rolls],
    });
  }
  return {
    ...first,
    count: next.count,
    questions: [...new Set([...first.questions, ...next.questions])],
    sections: [...sections.values()],
  };
}
