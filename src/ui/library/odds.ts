import { isPartyMember } from "../../app/presence/party.js";
import { lacking } from "../../app/world/person.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { withOwnHazards } from "../../core/own/compile.js";
import { kitOf } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { oddsOf, type Odds } from "../../core/own/odds.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { numberNamed } from "../../foundry/actors.js";
import { actorFrom } from "../../foundry/documents.js";
import { inSlices } from "../../foundry/forecast.js";
import { explain, spanText, t } from "../../foundry/language.js";
import { percent } from "../console/forecast.js";

const answerView = ({ steps, expectedDamage }: Odds) => ({
  steps: steps.map(({ seconds, chance }) => ({ time: spanText(seconds, 2), text: percent(chance), chance })),
  lost:
    expectedDamage > 0 &&
    t("library.lost", { time: spanText(steps.at(-1)?.seconds ?? 0, 2), points: Math.round(expectedDamage * 10) / 10 }),
});

/** With any number on their sheet that only this hazard reads. */
function statsOf({ actors }: Snapshot, { stats }: RuleSet, { uuid, stats: known }: Person): Person["stats"] {
  const actor = actorFrom(actors.get(uuid)?.form ?? uuid);
  const read = stats.flatMap(({ id, path }) =>
    path && actor ? [[id, Number(numberNamed(actor, path).value)] as const] : [],
  );
  return { ...known, ...Object.fromEntries(read.filter(([, value]) => Number.isFinite(value))) };
}

/** Keeps the form's odds in step with it. The last answer stays up until the next is ready. */
export class OddsPreview {
  /** The UUID of the party member whom they are for. Blank for an ordinary person. */
  subject = "";
  #question = "";
  #running: AbortController | null = null;
  #answer: object = {};

  constructor(readonly onAnswer: () => void) {}

  stop(): void {
    this.#running?.abort();
  }

  /** For `templates/library/odds.hbs`. */
  view(snapshot: Snapshot, definition: Definition): object {
    const { options, library } = snapshot;
    const { typical } = kitOf(library.builtIn);
    const party = snapshot.world.people.filter(({ uuid }) => isPartyMember(snapshot, uuid));
    const person = party.find(({ uuid }) => uuid === this.subject);

    // Its name and id have no bearing on the odds.
    const plain = { ...definition, id: "previewed", name: "", icon: "" };
    const rules = withOwnHazards(library.builtIn, [plain]);
    const who = person
      ? { hp: person.maxHp, stats: statsOf(snapshot, rules, person), modifiers: person.modifiers }
      : typical;
    const missing = person && lacking(rules, person, { previewed: true });
    const question = JSON.stringify([plain, who, options]);
    if (question !== this.#question && !missing)
      void this.#run(oddsOf(plain, who, { rules: library.builtIn, options }));
    this.#question = missing ? "" : question;
    return {
      ...(missing ? { problem: explain(missing) } : this.#answer),
      busy: this.#running !== null,
      people: [{ uuid: "", name: t("library.typical", { hp: typical.hp }) }, ...party].map(({ uuid, name }) => ({
        uuid,
        name,
        selected: uuid === (person?.uuid ?? ""),
      })),
    };
  }

  async #run(working: ReturnType<typeof oddsOf>): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const answer = await inSlices(working, signal).then(
      (odds) => (odds ? answerView(odds) : {}),
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        return { problem: explain(error) };
      },
    );
    if (signal.aborted) return;
    this.#answer = answer;
    this.#running = null;
    this.onAnswer();
  }
}
