// The host or another module may refuse, clamp or alter any write without an error, so each is read back.
import { flagPath } from "../module-id.js";
import type { Patch, Ports, Table } from "../ports.js";
import { BELOW_ZERO } from "../world/person.js";
import { same } from "../same.js";
import { isPin, type ChangeOf } from "../storage/changes.js";

type FieldChange = ChangeOf<"field">;

export const STAMP = flagPath("operation");

/** A number that someone changed while the operation was on its way keeps their change too. */
function rebased({ before, after }: FieldChange, now: unknown): unknown {
  if (typeof now !== "number" || typeof before !== "number" || typeof after !== "number" || now === before)
    return after;
  return Math.max(Math.min(0, after, now), now + after - before);
}

const labelOf = (change: FieldChange) => (isPin(change) ? "field.hp" : change.label);

const isAlike = (stored: unknown, sent: unknown) =>
  same(stored, sent) || (typeof sent === "number" && typeof stored === "string" && Number(stored) === sent);

interface Sent {
  readonly change: FieldChange;
  readonly found: unknown;
  readonly sent: unknown;
}

/** One document's share of an operation. It takes the operation's stamp in the same write, so it is never applied twice. */
export class DocumentWrite {
  readonly #table: Table;
  readonly #stamp: string;
  readonly #changes: readonly FieldChange[];
  /** Empty if an earlier writer has applied it. */
  #sent: readonly Sent[] = [];
  /** The numbers that someone stored while ours were on their way. */
  readonly #edited = new Map<FieldChange, number>();

  constructor(
    table: Table,
    operation: string,
    readonly uuid: string,
    changes: readonly FieldChange[],
  ) {
    this.#table = table;
    // With the UUID in it, a stamp that an unlinked token inherits from its base actor is not taken for its own.
    this.#stamp = `${operation} ${uuid}`;
    this.#changes = changes;
  }

  #stored = (path: string) => this.#table.valueAt(this.uuid, path) ?? null;

  get isStamped(): boolean {
    return this.#stored(STAMP) === this.#stamp;
  }

  /** Nothing of it has been stored. */
  get isDue(): boolean {
    const tookInPart = this.#sent.some(
      ({ change, found, sent }) => !same(found, sent) && same(this.#stored(change.path), sent),
    );
    return this.#table.exists(this.uuid) && !this.isStamped && !tookInPart;
  }

  patch(): Patch {
    this.#edited.clear();
    this.#sent = this.#changes.map((change) => {
      const found = this.#stored(change.path);
      return { change, found, sent: rebased(change, found) };
    });
    const values = Object.fromEntries(this.#sent.map(({ change, sent }) => [change.path, sent]));
    return { uuid: this.uuid, values: { ...values, [STAMP]: this.#stamp } };
  }

  /** To be called whenever the document may have changed. */
  look(): void {
    for (const { change, found } of this.#sent.length && !this.isStamped ? this.#sent : []) {
      const now = this.#stored(change.path);
      if (typeof now === "number" && (now !== found || this.#edited.has(change))) this.#edited.set(change, now);
    }
  }

  /** Puts back the edits that our write has overwritten, with our own change on top. */
  mending(): Patch | undefined {
    const values: Record<string, unknown> = {};
    this.#sent = this.#sent.map((each) => {
      const { change, sent } = each;
      const found = this.#edited.get(change);
      if (found === undefined || !this.isStamped || !isAlike(this.#stored(change.path), sent)) return each;
      values[change.path] = rebased(change, found);
      return { change, found, sent: values[change.path] };
    });
    return Object.keys(values).length ? { uuid: this.uuid, values } : undefined;
  }

  /** What a host that stops hit points at 0 has dropped, and we must keep. */
  belowZero(): FieldChange | undefined {
    const hp = this.#changes.find((change) => labelOf(change) === "field.hp");
    if (!hp || !this.isStamped || Number(hp.after) >= 0 || Number(this.#stored(hp.path)) !== 0) return undefined;
    return { ...hp, path: flagPath(BELOW_ZERO), label: null, before: 0, after: -Number(hp.after) };
  }

  /** Each change that ended up otherwise than it was sent, with the change that was really made. */
  differences(): [planned: FieldChange, made: FieldChange][] {
    return this.#sent.flatMap(({ change, found, sent }) => {
      const stored = this.#stored(change.path);
      return isAlike(stored, sent)
        ? []
        : [[change, { ...change, label: labelOf(change), before: found, after: stored }]];
    });
  }
}

export function documentWrites({ table }: Ports, operation: string, changes: readonly FieldChange[]): DocumentWrite[] {
  const byDocument = new Map<string, FieldChange[]>();
  for (const change of changes) byDocument.set(change.uuid, [...(byDocument.get(change.uuid) ?? []), change]);
  return [...byDocument].map(([uuid, own]) => new DocumentWrite(table, operation, uuid, own));
}
