import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Handler } from "../world/command.js";
import type { Snapshot } from "../world/snapshot.js";

/** An edit to someone's numbers that the rules object to. */
export interface Objection {
  /** `hp`, or the id of a stat. */
  readonly id: string;
  /** What is written in its place. */
  readonly value: number;
  readonly reason: Refusal;
}

export interface Edit {
  /** The number that it would give `hp` or a stat, if it changes that. */
  proposed(id: string): number | undefined;
  readonly byGM: boolean;
}

export type EditGuard = (snapshot: Snapshot, person: Person, edit: Edit) => readonly Objection[];

/** Nobody's hit points rise while the rules block their healing. The GM may override that, and is told so. */
export const noHealing: EditGuard = ({ rules }, person, edit) => {
  const hp = edit.proposed("hp") ?? person.hp;
  const condition = person.pausedAt === null && hp > person.hp && rules.healingBlock?.(person);
  if (!condition) return [];
  const reason = new Refusal(edit.byGM ? "healingOverridden" : "healingBlocked", { name: person.name, condition });
  return [{ id: "hp", value: edit.byGM ? hp : person.hp, reason }];
};

/** The part of a game that runs without Foundry or a page. */
export interface GameLogic {
  readonly rules: RuleSet;
  /** Each is sent with the type `<game's id>.<its name here>`. */
  readonly commands?: Readonly<Record<string, Handler>>;
  readonly guards?: readonly EditGuard[];
}

export const objectionsTo = ({ guards = [] }: GameLogic, snapshot: Snapshot, person: Person, edit: Edit): Objection[] =>
  guards.flatMap((guard) => guard(snapshot, person, edit));
