import { isOffered } from "../app/commands/people.js";
import { untouchable } from "../app/presence/standing.js";
import type { Data } from "../app/storage/schemas.js";
import { isOwner, personAt, type Snapshot } from "../app/world/snapshot.js";
import type { Values } from "../core/fields.js";
import type { Person } from "../core/person.js";
import { isTest, TICK_FIELDS } from "../core/pool.js";
import type { Action } from "../core/rules.js";
import { request } from "../foundry/connection.js";
import { say, t } from "../foundry/language.js";
import { currentGame } from "../foundry/plugins.js";
import type { ActionCall } from "../plugins/game.js";
import { ask } from "./kit/ask.js";
import { viewedSnapshot } from "./kit/live.js";

export const owns = (snapshot: Snapshot, uuid: string): boolean => isOwner(snapshot, game.user, uuid);

export function mayPress(snapshot: Snapshot, action: Action, person: Person): boolean {
  const allowed = action.by === "gm" ? game.user.isGM : action.by !== "owner" || owns(snapshot, person.uuid);
  return allowed && !untouchable(snapshot, person.uuid) && isOffered(snapshot, game.user, action, person);
}

const fieldsToFill = ({ fields = [] }: Action) => fields.filter((field) => !TICK_FIELDS.includes(field));

/** For `templates/action.hbs`. */
export const actionButton = (action: Action, targets: readonly string[], subject?: string) => ({
  key: `${action.id} ${subject ?? ""}`,
  label: t(`action.${action.id}`),
  open: "action",
  asks: fieldsToFill(action).length > 0,
  call: { targets, action: action.id, subject },
});

/** Runs an action, asking first for what it needs to know. */
export async function startAction(call: ActionCall): Promise<unknown> {
  const { targets, action: id, subject, values } = call;
  const dialog = currentGame().dialogs?.[id];
  if (dialog) return dialog(call);
  const snapshot = viewedSnapshot(...targets);
  const action = snapshot.rules.actions.find((each) => each.id === id);
  const submit = (input: Data) => request({ type: "act", targets, action: id, subject, input });
  if (!action?.fields) return submit({});
  const people = targets.map((uuid) => personAt(snapshot, uuid));
  const [first] = targets;
  // Each of several people has a pool of their own, which counts what an automatic roll would.
  const pool =
    isTest(action) && first !== undefined && targets.length === 1
      ? (now: Snapshot, input: Values) =>
          action.pool(now.world, personAt(now, first), { ...input, subject: subject ?? "" })
      : undefined;
  const fields = fieldsToFill(action);
  const hasTicks = () => pool?.(snapshot, {}).some(({ item }) => item !== undefined);
  if (!fields.length && !hasTicks()) return submit({});
  const note = people.map((person) => action.note?.(person)).find(Boolean);
  const label = t(`action.${id}`);
  return ask({
    title: t("common.pair", { label, value: people.map(({ name }) => name).join(", ") }),
    note: note === undefined ? undefined : say(note),
    fields: fields.filter(({ gmOnly }) => !gmOnly || game.user.isGM),
    values: {
      ...(people[0] && {
        ...currentGame().formValues?.(snapshot, people[0].uuid, id),
        ...action.prefill?.(people[0], subject),
      }),
      ...values,
    },
    follows: Object.fromEntries(
      fields
        .filter(({ kind }) => kind === "person")
        .map((field) => [
          field.id,
          (other: string) => currentGame().formValues?.(viewedSnapshot(), first ?? "", id, other) ?? {},
        ]),
    ),
    confirm: label,
    pool,
    submit,
  });
}
