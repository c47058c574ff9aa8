import { exposureOf, type Exposure } from "../../app/read/exposure.js";
import { grantedBy } from "../../app/read/gear.js";
import { PARTY } from "../../app/read/places.js";
import { actorAt, isCrew, setupOf, type Snapshot } from "../../app/read/snapshot.js";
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
    send: { type: "setUp", targets: [uuid] },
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
function protectionText(snapshot: Snapshot, { uuid, switches }: Person, { shelter }: Exposure): string {
  const { rules } = snapshot;
  const things = [...shelter, ...grantedBy(rules, actorAt(snapshot, uuid).items)].map(({ source }) => source);
  const byHand = rules.traits.filter(({ id }) => switches.includes(id)).map(({ id }) => t(`trait.${id}`));
  return [...new Set([...things, ...byHand])].join(", ");
}

function rowView(snapshot: Snapshot, person: Person, exposure: Exposure, selected: boolean) {
  const { uuid, name, hp, maxHp } = person;
  const { exempt } = setupOf(snapshot, uuid);
  const state = snapshot.rules.state(person);
  return {
    uuid,
    name,
    selected,
    exempt,
    hp: t("console.hp", { hp, maxHp }),
    state: state !== "ok" && t(`console.state.${state}`),
    where: whereView(snapshot, person, exposure),
    exposures: exposureViews(snapshot, person, exposure),
    protection: protectionText(snapshot, person, exposure),
    harms: clockViews(snapshot, person)
      .filter(({ harmful, running }) => harmful && running)
      .slice(0, HARMS_SHOWN),
    toggleExempt: { type: "setUp", targets: [uuid], exempt: !exempt },
  };
}

/** For `templates/console/people.hbs`: the crew first, then whoever is on the active scene or has something going on. */
export function peopleView(snapshot: Snapshot, state: ConsoleState) {
  const everyone = snapshot.world.people
    .map((person) => ({ person, exposure: exposureOf(snapshot, actorAt(snapshot, person.uuid)) }))
    .toSorted((a, b) => Number(isCrew(snapshot, b.person)) - Number(isCrew(snapshot, a.person)));
  const picked = new Set(state.selected);
  const listed = everyone.filter(
    ({ person, exposure: { where, conditions } }) =>
      state.showAll ||
      picked.has(person.uuid) ||
      isCrew(snapshot, person) ||
      where.place === PARTY ||
      snapshot.places.get(where.place ?? "")?.isActiveScene === true ||
      person.timers.length + Object.keys(conditions).length > 0 ||
      person.pausedAt !== null,
  );
  const people = listed.map(({ person }) => person);
  const group = (label: string, uuids: readonly string[]) =>
    uuids.length ? { label, change: { selected: uuids } } : [];
  const uuidsOf = (some: readonly Person[]) => some.map(({ uuid }) => uuid);
  return {
    rows: listed.map(({ person, exposure }) => rowView(snapshot, person, exposure, picked.has(person.uuid))),
    groups: [
      group(t("console.all"), uuidsOf(people)),
      group(t("console.crew"), uuidsOf(people.filter((person) => isCrew(snapshot, person)))),
      ...snapshot.world.vehicles.map(({ name, occupants }) => group(t("console.aboard", { name }), occupants)),
    ].flat(),
    selection: selectionView(
      snapshot,
      people.filter(({ uuid }) => picked.has(uuid)),
      state.since,
    ),
  };
}
