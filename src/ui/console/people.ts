import { waitingInHazard } from "../../app/exposure/admit.js";
import { inParty } from "../../app/presence/party.js";
import { runningTokens } from "../../app/presence/running.js";
import { isInPlay, standingOf } from "../../app/presence/standing.js";
import { deathAt } from "../../app/reading/status.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { runningEvents } from "../schedule/running.js";
import { rowView } from "./row.js";
import { selectionView } from "./selection.js";
import type { ConsoleState } from "./state.js";

const SECTIONS = ["dying", "party", "inPlay", "waiting"] as const;

function listedPeople(snapshot: Snapshot, state: ConsoleState) {
  const endangered = new Set(waitingInHazard(snapshot));
  return snapshot.world.people.flatMap((person) => {
    const actor = actorAt(snapshot, person.uuid);
    const standing = standingOf(snapshot, actor);
    const isParty = inParty(snapshot, actor);
    const diesAt = deathAt(snapshot, standing === "held" ? { ...person, pausedAt: null } : person);
    const section =
      diesAt !== null ? "dying" : isParty ? "party" : isInPlay(standing) || standing === "held" ? "inPlay" : "waiting";
    const isAround = runningTokens(snapshot, actor).length > 0 || actor.isPlayer || standing === "exempt";
    const isListed =
      standing !== "pattern" &&
      (section !== "waiting" || isAround || state.showAll || state.selected.includes(person.uuid));
    const rank = diesAt ?? (endangered.has(person) ? 0 : standing === "markedDead" ? 2 : 1);
    return isListed ? { person, section, standing, isParty, rank } : [];
  });
}

type Listed = ReturnType<typeof listedPeople>;

function sectionViews(snapshot: Snapshot, state: ConsoleState, listed: Listed, ids: readonly string[]) {
  const picked = new Set(state.selected);
  return ids
    .map((id) => ({
      id,
      label: t(`console.section.${id}`),
      rows: listed
        .filter(({ section }) => section === id)
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ person, standing }) => ({
          ...rowView(snapshot, person, standing),
          name: person.name,
          selected: picked.has(person.uuid),
        })),
    }))
    .filter(({ rows }) => rows.length > 0);
}

const rowsIn = (snapshot: Snapshot, state: ConsoleState, ids: readonly string[]) =>
  sectionViews(snapshot, state, listedPeople(snapshot, state), ids).flatMap(({ rows }) => rows);

/** For `templates/console/compact.hbs`. */
export const rowsInPlay = (snapshot: Snapshot, state: ConsoleState) =>
  rowsIn(snapshot, state, ["dying", "party", "inPlay"]);

export const dyingRows = (snapshot: Snapshot, state: ConsoleState) => rowsIn(snapshot, state, ["dying"]);

/** For `templates/console/people.hbs`: the dying, the party, the others in play, and those who wait on a running scene. */
export function peopleView(snapshot: Snapshot, state: ConsoleState) {
  const listed = listedPeople(snapshot, state);
  const picked = new Set(state.selected);
  const people = listed.map(({ person }) => person);
  const group = (label: string, uuids: readonly string[]) =>
    uuids.length ? { label, change: { selected: uuids } } : [];
  const uuidsOf = (some: Listed) => some.map(({ person }) => person.uuid);
  return {
    running: runningEvents(snapshot),
    sections: sectionViews(snapshot, state, listed, SECTIONS),
    groups: [
      group(t("console.all"), uuidsOf(listed)),
      group(t("console.party"), uuidsOf(listed.filter(({ isParty }) => isParty))),
      ...snapshot.world.vehicles.map(({ name, occupants }) => group(t("console.aboard", { name }), occupants)),
    ].flat(),

    selection: selectionView(
      snapshot,
      people.filter(({ uuid }) => picked.has(uuid)),
      state.since,
    ),
  };
}
