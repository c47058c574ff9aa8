import { sends } from "../../app/commands/index.js";
import { exposureOf, type Exposure } from "../../app/read/exposure.js";
import { grantedBy } from "../../core/gear.js";
import { inParty, isInPlay, runningTokens, standingOf, type Standing } from "../../app/read/standing.js";
import { actorAt, setupOf, type Snapshot } from "../../app/read/snapshot.js";
import { isHidden } from "../../app/read/visibility.js";
import { waitingInHazard } from "../../app/read/waiting.js";
import type { Person } from "../../core/person.js";
import { inForce } from "../../core/rules.js";
import { vehicleOf } from "../../core/world.js";
import { say, t } from "../../foundry/language.js";
import { clockViews } from "../clocks.js";
import { sourceText } from "../condition-controls.js";
import { conditionText } from "../kit/field-view.js";
import { placeName } from "./place-editor.js";
import { selectionView } from "./selection.js";
import type { ConsoleState } from "./state.js";

const HARMS_SHOWN = 2;

function whereView(snapshot: Snapshot, { uuid }: Person, { where }: Exposure) {
  const chosen = where.reason === "chosen";
  const places = [...snapshot.places.values()].filter(({ kind }) => kind !== "region");
  const vehicle = vehicleOf(snapshot.world, uuid);
  const found = snapshot.places.get(where.place ?? "");
  return {
    send: sends({ type: "setUp", targets: [uuid] }),
    automatic: chosen ? t("console.automatic") : found ? placeName(found) : t("console.nowhere"),
    options: places.map((place) => ({
      value: place.uuid,
      label: placeName(place),
      selected: chosen && place === found,
    })),
    reason:
      vehicle && (where.reason === "vehicle" || where.reason === "noToken")
        ? t("console.aboard", { name: vehicle.name })
        : t(`whereabouts.${where.reason}`),
  };
}

function exposureViews(snapshot: Snapshot, person: Person, { conditions, sources }: Exposure) {
  const harmful = inForce(snapshot.rules, conditions);
  return snapshot.rules.conditions.flatMap((condition) => {
    const [value, source] = [conditions[condition.id], sources[condition.id]];
    if (value === undefined || !source) return [];
    const on = harmful.includes(condition);
    const shield = on ? condition.shield?.(person) : undefined;
    return {
      text: conditionText(condition, value),
      source: sourceText(source),
      shield: shield && say(shield),
      harms: on && !shield,
    };
  });
}

/** From the sheet, because what someone is granted is only stored once the module follows them. */
function protectionText(snapshot: Snapshot, { gear, switches }: Person, { shelter }: Exposure): string {
  const { rules } = snapshot;
  const things = [...shelter, ...grantedBy(gear)].map(({ source }) => source);
  const byHand = rules.traits.filter(({ id }) => switches.includes(id)).map(({ id }) => t(`trait.${id}`));
  return [...new Set([...things, ...byHand])].join(", ");
}

function rowView(
  snapshot: Snapshot,
  person: Person,
  { exposure, standing }: { exposure: Exposure; standing: Standing },
  picked: ReadonlySet<string>,
) {
  const { uuid, hp, maxHp } = person;
  const selected = picked.has(uuid);
  const { exempt } = setupOf(snapshot, uuid);
  const state = snapshot.rules.state(person);
  const isTagged = standing !== "party" && standing !== "exempt" && standing !== "pattern";
  return {
    uuid,
    selected,
    standing: isTagged && t(`standing.short.${standing}`),
    standingHint: isTagged && t(`standing.${standing}`),
    include: standing === "waiting" && sends({ type: "include", targets: [uuid], included: true }),
    exempt,
    hp: t("console.hp", { hp, maxHp }),
    hidden: isHidden(snapshot, actorAt(snapshot, uuid)),
    state: state !== "ok" && standing !== "markedDead" && t(`console.state.${state}`),
    where: whereView(snapshot, person, exposure),
    exposures: exposureViews(snapshot, person, exposure).map((each) => ({
      ...each,
      harms: each.harms && isInPlay(standing),
    })),
    protection: protectionText(snapshot, person, exposure),
    harms: clockViews(snapshot, person)
      .filter(({ harmful, running }) => harmful && running)
      .slice(0, HARMS_SHOWN),
    toggleExempt: sends({ type: "setUp", targets: [uuid], exempt: !exempt }),
  };
}

/** Tokens that share a name are numbered: "Raider 2". */
function distinctName(person: Person, people: readonly Person[]): string {
  const namesakes = people.filter(({ name }) => name === person.name);
  return namesakes.length > 1 ? `${person.name} ${namesakes.indexOf(person) + 1}` : person.name;
}

const SECTIONS = ["party", "inPlay", "waiting"] as const;

/** For `templates/console/people.hbs`: the party, the others who are in play, and those who wait on a running scene. */
export function peopleView(snapshot: Snapshot, state: ConsoleState) {
  const picked = new Set(state.selected);
  const listed = snapshot.world.people.flatMap((person) => {
    const actor = actorAt(snapshot, person.uuid);
    const standing = standingOf(snapshot, actor);
    const section = inParty(snapshot, actor) ? "party" : isInPlay(standing) ? "inPlay" : "waiting";
    const isAround = runningTokens(snapshot, actor).length > 0 || actor.isPlayer || standing === "exempt";
    const isListed =
      standing !== "pattern" && (section !== "waiting" || isAround || state.showAll || picked.has(person.uuid));
    return isListed ? { person, section, standing, exposure: exposureOf(snapshot, actor) } : [];
  });
  const endangered = new Set(waitingInHazard(snapshot));
  const rank = ({ person, standing }: (typeof listed)[number]) =>
    endangered.has(person) ? 0 : standing === "markedDead" ? 2 : 1;
  const inSection = (id: string) =>
    listed.filter(({ section }) => section === id).toSorted((a, b) => rank(a) - rank(b));
  const people = listed.map(({ person }) => person);
  const group = (label: string, uuids: readonly string[]) =>
    uuids.length ? { label, change: { selected: uuids } } : [];
  const uuidsOf = (some: readonly Person[]) => some.map(({ uuid }) => uuid);
  return {
    sections: SECTIONS.filter((id) => inSection(id).length).map((id) => ({
      id,
      label: t(`console.section.${id}`),
      rows: inSection(id).map((each) => ({
        ...rowView(snapshot, each.person, each, picked),
        name: distinctName(each.person, people),
      })),
    })),
    groups: [
      group(t("console.all"), uuidsOf(people)),
      group(t("console.party"), uuidsOf(inSection("party").map(({ person }) => person))),
      ...snapshot.world.vehicles.map(({ name, occupants }) => group(t("console.aboard", { name }), occupants)),
    ].flat(),
    selection: selectionView(
      snapshot,
      people.filter(({ uuid }) => picked.has(uuid)),
      state.since,
    ),
  };
}
