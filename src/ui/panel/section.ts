import type { Snapshot } from "../../app/read/snapshot.js";
import type { Person } from "../../core/person.js";

/** One part of a person's panel. It draws nothing where it does not apply. */
export type Section = (snapshot: Snapshot, person: Person) => string;
