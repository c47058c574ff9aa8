import * as v from "valibot";
import { labelOf, mergeFields, named, readFields } from "../../core/fields.js";
import { isOwnPart, stepFor } from "../../core/hiding.js";
import { byId } from "../../core/names.js";
import { withSwitch, type Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { Action } from "../../core/rules.js";
import { unchecked, wordFor } from "../../core/texts.js";
import { withPerson } from "../../core/world.js";
import { putAt } from "../presence/commands.js";
import { hiddenInPlay } from "../presence/hidden.js";
import { standingOf, untouchable } from "../presence/standing.js";
import { areTogether } from "../presence/whereabouts.js";
import { data } from "../storage/schemas.js";
import { asSeen, isHidden, knownConditions, maySee, type Viewer } from "../visibility.js";
import { command, requireGM, requireOwner, targets, titled } from "../world/command.js";
import { lacking } from "../world/person.js";
import { actorAt, personAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { objectionsTo, type GameLogic } from "./game.js";

/** The GM's switches on a person: protection, exemption, and where they are. */
export const setUp = command(
  {
    targets,
    switches: v.optional(data, {}),
    exempt: v.optional(v.boolean()),
    place: v.optional(v.string()),
  },
  (draft, { switches, exempt, place, ...input }, sender) => {
    requireGM(sender);
    const { rules } = draft.snapshot;
    const traits = mergeFields(
      rules.traits.map(({ id }) => ({ id: unchecked(id), kind: "flag", label: wordFor(`trait.${id}`) })),
      {},
      switches,
    );

    for (const uuid of input.targets) {
      const person = rules.traits.reduce(
        (each, { id }) => (id in traits ? withSwitch(each, id, traits[id] === true) : each),
        personAt(draft.snapshot, uuid),
      );
      draft.world = withPerson(draft.world, person);
      if (exempt !== undefined) draft.setUp(uuid, { exempt });
      if (place !== undefined) putAt(draft, uuid, place);
    }
    return { title: titled("setUp") };
  },
);

/** A stat that is on the host's sheet is written there; the others are kept by the module. */
export const setStats = (game: GameLogic) =>
  command({ target: v.string(), stats: data }, (draft, { target, stats }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    const { snapshot } = draft;
    const person = personAt(snapshot, target);
    const onSheet = actorAt(snapshot, target).stats;
    const merged = Object.entries(mergeFields(snapshot.rules.stats, person.stats, stats)).map(
      ([id, value]) => [id, Number(value)] as const,
    );
    const defaults = snapshot.rules.stats.flatMap(({ id, initial }) =>
      typeof initial === "number" ? [[id, initial] as const] : [],
    );
    const changed = { ...person, stats: Object.fromEntries([...defaults, ...merged]) };
    const erased = Object.keys(person.stats).find((id) => onSheet[id] && !merged.some(([each]) => each === id));
    if (erased) throw new Refusal("required", { field: labelOf({ id: erased }), id: erased });
    const known = knownConditions(snapshot, sender, person);
    const missing = lacking(snapshot.rules, person, known) ? undefined : lacking(snapshot.rules, changed, known);
    if (missing) throw missing;
    const [objection] = objectionsTo(game, snapshot, person, {
      proposed: (id) => byId(changed.stats, id),
      byGM: sender.isGM,
    });
    if (objection) throw objection.reason;
    const typed = Object.entries(setupOf(snapshot, target).typed).filter(([id]) =>
      merged.some(([each]) => each === id),
    );
    draft.setUp(target, { typed: Object.fromEntries(typed) });
    draft.world = withPerson(draft.world, changed);
    return { title: titled("statsSet") };
  });

export const isAvailable = (action: Action, person: Person): boolean =>
  (action.available?.(person) ?? true) && (action.subjects?.(person).length ?? 1) > 0;

/** Whoever is down can tell what they cannot do, even where the cause is hidden. */
export const isOffered = (snapshot: Snapshot, viewer: Viewer, action: Action, person: Person): boolean =>
  maySee(snapshot, viewer, person, action) &&
  isAvailable(action, isOwnPart(action) ? person : asSeen(snapshot, viewer, person)) &&
  (snapshot.rules.state(person) === "ok" || isAvailable(action, person));

function requireBeside(snapshot: Snapshot, helper: string, helped: string): void {
  if (!areTogether(snapshot, helper, helped))
    throw new Refusal("helperElsewhere", { name: actorAt(snapshot, helper).name });
}

function requireInSight(snapshot: Snapshot, actors: readonly string[], other: string): void {
  if (isHidden(snapshot, actorAt(snapshot, other)) || !actors.every((uuid) => areTogether(snapshot, uuid, other)))
    throw new Refusal("notInSight");
}

/** Of several targets, those to whom the action does not apply are passed over. */
export const act = command(
  { targets, action: v.string(), input: v.optional(data, {}), subject: v.optional(v.string()) },
  (draft, request, sender) => {
    const { rules } = draft.snapshot;
    const action = named(rules.actions, request.action);
    if (!action) throw new Refusal("unknownAction", { id: request.action.slice(0, 40) });
    const fields = action.fields ?? [];
    const input = readFields(fields, request.input, draft.snapshot.options);
    const { by } = action;
    if (by === "gm") requireGM(sender);
    for (const uuid of typeof by === "object" ? [String(input[by.ownerOf])] : request.targets)
      requireOwner(draft.snapshot, uuid, sender);
    const reserved = fields.find(({ id, gmOnly, initial }) => gmOnly && input[id] !== initial);
    if (reserved && !sender.isGM) throw new Refusal("gmOnlyField", { field: labelOf(reserved), id: reserved.id });
    for (const { id, kind } of fields) {
      if (kind !== "person" || !input[id]) continue;
      const obstacle = untouchable(draft.snapshot, personAt(draft.snapshot, String(input[id])).uuid);
      if (obstacle) throw obstacle;
      if (by === "owner" && !sender.isGM) requireInSight(draft.snapshot, request.targets, String(input[id]));
    }

    const label = wordFor(`action.${action.id}`);
    const people = request.targets.map((uuid) => personAt(draft.snapshot, uuid));
    // What is hidden from a player is refused just as what does not apply, or a macro could try out the surroundings.
    const able = people
      .filter((person) => isOffered(draft.snapshot, sender, action, person) && isAvailable(action, person))
      .filter((person) => action.subjects?.(person).includes(request.subject ?? "") ?? true);
    if (!able.length)
      throw new Refusal("notAvailable", { action: label, name: people.map(({ name }) => name).join(", ") });
    for (const { uuid } of able) {
      const person = personAt(draft.snapshot, uuid);
      const pause = untouchable(draft.snapshot, uuid);
      if (pause) throw pause;
      // Tables also put the mark on the party's broken, so that the tracker skips them.
      if (typeof by === "object" && standingOf(draft.snapshot, actorAt(draft.snapshot, uuid)) === "markedDead")
        throw new Refusal("markedDead", { name: person.name });
      if (typeof by === "object" && !sender.isGM) requireBeside(draft.snapshot, String(input[by.ownerOf]), uuid);
      draft.world = action.run(
        draft.world,
        person,
        { ...input, ...(request.subject && { subject: request.subject }) },
        // As with her figures, it must not matter where on the scene she stands.
        stepFor(draft.step(), { ...person, hidden: [...person.hidden, ...hiddenInPlay(draft.snapshot, uuid)] }, action),
        { byGM: sender.isGM },
      );
    }
    return { title: titled("action", { action: label }) };
  },
);
