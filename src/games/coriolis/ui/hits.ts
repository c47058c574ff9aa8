import { knows, nameFor } from "../../../app/visibility.js";
import { actorAt, type Snapshot } from "../../../app/world/snapshot.js";
import {
  changesOf,
  COVER,
  CRITICAL,
  hitFields,
  mayBuyCritical,
  SPENT,
  type WeaponRoll,
} from "../../../core/coriolis/hits.js";
import type { Field } from "../../../core/fields.js";
import { Refusal } from "../../../core/refusal.js";
import { findVehicle } from "../../../core/seats.js";
import { request } from "../../../foundry/connection.js";
import { say, t } from "../../../foundry/language.js";
import { currentRules } from "../../../foundry/settings.js";
import { table } from "../../../foundry/table.js";
import { owns } from "../../../ui/actions.js";
import { lineText } from "../../../ui/cards/words.js";
import { ask } from "../../../ui/kit/ask.js";
import { listen } from "../../../ui/kit/controls.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { draw } from "../../../ui/kit/templates.js";
import { allTargeted, targeted } from "../../../ui/targets.js";
import { printOf, weaponRollOn } from "../commands/hits.js";

const AIM: Field = { id: "aim", kind: "text" };

/** A targeted vehicle, and those in it whom this user knows of. They seldom have tokens of their own. */
function aimsAt(snapshot: Snapshot, uuid: string) {
  const occupants = findVehicle(snapshot.world, uuid)?.occupants ?? [];
  const known = occupants.map((each) => actorAt(snapshot, each)).filter((actor) => knows(snapshot, game.user, actor));
  return [
    { value: uuid, label: say(nameFor(snapshot, game.user, uuid)) },
    ...known.map(({ uuid, name }) => ({ value: uuid, label: t("hit.occupant", { name }) })),
  ];
}

/** Only the choices that this roll leaves open. */
const choicesFor = (roll: WeaponRoll, { onPerson }: { onPerson: boolean }) =>
  hitFields(roll).filter((field) => {
    if (field === CRITICAL) return onPerson && mayBuyCritical(roll);
    return field === SPENT ? roll.sixes > 1 : field !== COVER || onPerson;
  });

export function askHit(message: string): Promise<void> {
  const roll = weaponRollOn(table.message(message), game.user);
  if (!roll) throw new Refusal("noWeaponRoll");
  const targets = roll.blastPower ? allTargeted() : [targeted()];
  const snapshot = viewedSnapshot(...targets);
  const aims = targets.length === 1 ? targets.flatMap((uuid) => aimsAt(snapshot, uuid)) : [];
  const choices = choicesFor(roll, { onPerson: aims.some(({ value }) => !findVehicle(snapshot.world, value)) });
  const { weapon, sixes, damage, crit, blastPower: power } = roll;
  const notes = [
    power ? t("hit.noteBlast", { weapon, power }) : t("hit.note", { weapon, sixes, damage }),
    choices.includes(CRITICAL) && t("hit.noteCritical", { crit }),
    ...changesOf(roll, {}).map(lineText),
    targets.some((uuid) => !owns(snapshot, uuid)) && t("hit.noteConfirm"),
  ];
  const names = targets.map((uuid) => say(nameFor(snapshot, game.user, uuid))).join(", ");
  return ask({
    title: t("common.pair", { label: t("title.weaponHit"), value: names }),
    width: 460,
    note: notes.filter(Boolean).join(" "),
    fields: aims.length > 1 ? [AIM, ...choices] : choices,
    options: { aim: aims },
    confirm: t("hit.confirm"),
    submit: ({ aim, ...input }) =>
      request({
        type: "coriolis.hit",
        message,
        targets: typeof aim === "string" ? [aim] : targets,
        input,
        seen: printOf(roll),
      }),
  });
}

/** Puts our button under a weapon card of the host's that shows a hit. */
export function extendWeaponCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const { uuid } = message;
  if (!weaponRollOn(table.message(uuid), game.user)?.sixes || currentRules().id !== "coriolis") return;
  const element = Object.assign(document.createElement("div"), { className: "hh" });
  element.innerHTML = draw("coriolis/apply-hit", {
    label: t("hit.apply"),
    asks: true,
    open: "coriolis.hit",
    call: uuid,
  });
  listen(element, () => undefined);
  html.querySelector(".message-content")?.append(element);
  // The host writes its roll only after the log has scrolled to the card, which would leave the button out of sight.
  if (message.author === game.user && message === game.messages.contents.at(-1))
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}
