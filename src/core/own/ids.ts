// What comes of the GM's own hazards and supplies has ids that no rule's can clash with, and goes by their names.

/** The id of a hazard's clock and its trait. */
export const ownId = (id: string): string => `own-${id}`;

/** One that has no name is a rule's, and keeps its own id. */
export const ruleId = (id: string, name: string): string => (name ? ownId(id) : id);

/** A hazard's effect `lasts`. A supply is in `use` until it is `out`. Each names the texts `own.<part>.<group>`. */
export type OwnPart = "lasts" | "use" | "out";

export const partId = (id: string, part: OwnPart): string => `${ownId(id)}:${part}`;

export const isPart = (id: string, part: OwnPart): boolean => id.endsWith(`:${part}`);

const STATUS = "status-";

/** The id of the badge that stands for one of the world's status effects. */
export const statusBadge = (status: string): string => STATUS + status;

export const statusOfBadge = (badge: string): string | undefined =>
  badge.startsWith(STATUS) ? badge.slice(STATUS.length) : undefined;
