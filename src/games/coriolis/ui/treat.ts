import { isInPlay, standingOf } from "../../../app/presence/standing.js";
import { areTogether } from "../../../app/presence/whereabouts.js";
import { knownHealingBlock, knows, mayKnow, nameFor } from "../../../app/visibility.js";
import { actorAt, personAt, type Snapshot } from "../../../app/world/snapshot.js";
import { EQUIPMENT_FIELD, treatmentPool } from "../../../core/coriolis/medicurgy.js";
import { MODIFIER } from "../../../core/coriolis/skills.js";
import { injuryName, type Person } from "../../../core/person.js";
import { Refusal } from "../../../core/refusal.js";
import { findPerson } from "../../../core/world.js";
import { request } from "../../../foundry/connection.js";
import { say, t } from "../../../foundry/language.js";
import type { ActionCall, Button, CardSubject, PanelSection } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";
import { badgeViews } from "../../../ui/clocks.js";
import { ask } from "../../../ui/kit/ask.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { draw } from "../../../ui/kit/templates.js";
import { peopleOf, targeted } from "../../../ui/targets.js";
import { equipmentAtHand, isAbleMedic, medicsFor, needsOf, type Need } from "../commands/medics.js";

interface TreatCall {
  /** Without one, the targeted token. */
  readonly patient?: string;
  readonly medic?: string;
  /** The treatment to start with, as `keyOf` names it. */
  readonly treatment?: string;
}

const keyOf = ({ action, injury }: Need) => `${action} ${injury?.id ?? ""}`.trim();

const selectedActors = () => peopleOf(canvas.tokens?.controlled);

/** An injury that this user may not know of goes by its number. */
function needLabel(snapshot: Snapshot, patient: Person, { action, injury }: Need): string {
  const label = t(`action.${action}`);
  if (!injury) return label;
  const isKnown = mayKnow(snapshot, game.user, { about: "outcome", uuid: patient.uuid });
  const number = patient.injuries.indexOf(injury) + 1;
  return t("common.pair", { label, value: isKnown ? injuryName(injury) : t("treat.injury", { number }) });
}

function whyNoMedic(snapshot: Snapshot, pointedAt: readonly string[]): Refusal {
  if (game.user.isGM) return new Refusal("noFriendlyMedic");
  const able = snapshot.world.people.filter((each) => owns(snapshot, each.uuid) && isAbleMedic(snapshot, each));
  const away = able.find(({ uuid }) => pointedAt.includes(uuid)) ?? able[0];
  return away ? new Refusal("helperElsewhere", { name: away.name }) : new Refusal("noMedic");
}

/** One dialog for all that a patient needs. */
export function askTreatment({ patient: uuid = targeted(), medic: chosen, treatment }: TreatCall): Promise<void> {
  const pointedAt = chosen ? [chosen] : selectedActors().filter((each) => each !== uuid);
  const snapshot = viewedSnapshot(uuid, ...pointedAt);
  const name = nameFor(snapshot, game.user, uuid);
  const patient = findPerson(snapshot.world, uuid);
  const needs = patient ? needsOf(snapshot, patient) : [];
  if (!patient || !needs.length) throw new Refusal("nothingToTreat", { name });
  const medics = medicsFor(snapshot, game.user, patient, pointedAt);
  const [first] = medics;
  // If the dialog was opened from a medic who cannot treat them, say why rather than pick another medic.
  if (!first || (chosen && first.uuid !== chosen)) throw whyNoMedic(snapshot, pointedAt);

  const needed = (key: unknown) => needs.find((need) => keyOf(need) === key);
  const bestFor = (medic: string) => ({
    equipment: equipmentAtHand(viewedSnapshot(uuid, medic), medic, uuid)[0] ?? "",
  });
  const isBlocked =
    knownHealingBlock(snapshot, game.user, patient) && mayKnow(snapshot, game.user, { about: "events", uuid });
  const medicLabel = (medic: Person) => (medic.uuid === uuid ? t("treat.self", { name: medic.name }) : medic.name);
  return ask({
    title: t("common.pair", { label: t("treat.title"), value: name }),
    width: 520,
    note: isBlocked ? t("note.healingBlocked") : undefined,
    about: [uuid, ...medics.map((medic) => medic.uuid)],
    fields: [{ id: "treatment", kind: "text" }, { id: "medic", kind: "text" }, EQUIPMENT_FIELD, MODIFIER],
    options: {
      treatment: needs.map((need) => ({ value: keyOf(need), label: needLabel(snapshot, patient, need) })),
      medic: medics.map((medic) => ({ value: medic.uuid, label: medicLabel(medic) })),
    },
    values: { ...(treatment && { treatment }), ...bestFor(first.uuid) },
    follows: { medic: bestFor },
    confirm: t("treat.title"),
    pool: (now, input) =>
      treatmentPool(personAt(now, String(input.medic)), patient, needed(input.treatment)?.injury, input),
    submit({ treatment, ...input }) {
      const { action = "", injury } = needed(treatment) ?? {};
      return request({ type: "act", targets: [uuid], action, subject: injury?.id, input });
    },
  });
}

/** A treatment's own button opens the same dialog. Of several patients, it is for the first. */
export const askTreatmentFor = ({ targets: [patient], action, subject = "" }: ActionCall): Promise<void> =>
  askTreatment({ patient, treatment: `${action} ${subject}`.trim() });

const treatButton = (call: TreatCall, label = t("treat.title")): Button => ({
  label,
  asks: true,
  open: "coriolis.treat",
  call,
});

/** On the newest card of someone who needs treatment, for a user with a medic who is not already treating them. */
export function treatOffer(snapshot: Snapshot, { uuid, isNewest }: CardSubject): Button[] {
  const patient = isNewest ? findPerson(snapshot.world, uuid) : undefined;
  if (!patient || !needsOf(snapshot, patient).length) return [];
  const isFree = ({ rolls }: Person) => !rolls.some(({ details }) => details.patient === uuid);
  return medicsFor(snapshot, game.user, patient, []).some(isFree) ? [treatButton({ patient: uuid })] : [];
}

/** On a medic's own sheet: the others in play whom this user knows of and may treat. Anyone else is treated through their token. */
export const patients: PanelSection = (snapshot, medic) => {
  if (!owns(snapshot, medic.uuid) || !isAbleMedic(snapshot, medic)) return "";
  const listed = snapshot.world.people.filter((person) => {
    const actor = actorAt(snapshot, person.uuid);
    if (person.uuid === medic.uuid || !needsOf(snapshot, person).length) return false;
    if (!game.user.isGM && !areTogether(snapshot, medic.uuid, person.uuid)) return false;
    return knows(snapshot, game.user, actor) && isInPlay(standingOf(snapshot, actor));
  });
  return draw("coriolis/patients", {
    patients: listed.map((person) => ({
      uuid: person.uuid,
      name: say(person.name),
      states: badgeViews(snapshot, person).filter(({ id }) => id === "dying" || id === "broken"),
      button: treatButton({ patient: person.uuid, medic: medic.uuid }),
    })),
    targeted: treatButton({ medic: medic.uuid }, t("treat.targeted")),
  });
};
