import { labelOf } from "../fields.js";
import { injuryName, type Injury, type Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import type { TextKey } from "../texts.js";
import { timerOf } from "../timers.js";
import { injuryOf } from "./injuries.js";
import { HEALING_TIME, MENDING, readTime, saysNone, setClock, TIME_LIMIT } from "./injury-clocks.js";
import { TALENT_NAMES } from "./talent-names.js";

declare module "../names.js" {
  interface Traits {
    regenerate: true;
  }
}

const clockOf = (injury: Injury) => (injury.fatal ? TIME_LIMIT : HEALING_TIME);
const textOf = (injury: Injury) => injury[clockOf(injury).field];

/** Whether a time can be read does not hang on the length of a turn. */
const writtenTime = (injury: Injury) => readTime(textOf(injury), clockOf(injury), 1);

const isReadable = (injury: Injury) => {
  const time = writtenTime(injury);
  return time !== null && !(time instanceof Refusal);
};

/** A fatal injury with a blank time limit has not been filled in. A dash says that there is none. */
const lacksTime = (injury: Injury) =>
  injury.fatal ? !isReadable(injury) && !saysNone(injury.timeLimit) : writtenTime(injury) instanceof Refusal;

const untimed = (person: Person, which: (injury: Injury) => boolean) =>
  person.injuries
    .filter((injury) => !timerOf(person, clockOf(injury).hazard, injury.id) && which(injury))
    .map(({ id }) => id);

function startClock(person: Person, injury: Injury, text: string, step: Step): Person {
  const clock = clockOf(injury);
  const span = readTime(text, clock, step.options.turnSeconds);
  if (span instanceof Refusal) throw span;
  if (!span && injury.fatal) throw new Refusal("required", { field: labelOf({ id: clock.field }), id: clock.field });
  if (!span) throw new Refusal("noHealTime", { injury: injuryName(injury) });
  return setClock(person, injury, clock, span, step);
}

export const startMending = (person: Person, injury: Injury, step: Step): Person =>
  timerOf(person, MENDING, injury.id) ? person : startClock(person, injury, injury.healTime, step);

/** One whose healing time cannot be read waits for the GM. */
export const mendIfTimed = (person: Person, injury: Injury, step: Step): Person =>
  isReadable(injury) ? startMending(person, injury, step) : person;

/** Only a fatal injury is worth a question. */
const asking =
  (key: TextKey): Action["question"] =>
  (person, subject) => {
    const injury = person.injuries.find(({ id }) => id === subject);
    if (!injury?.fatal) return undefined;
    return { key, words: { name: person.name, injury: injuryName(injury), value: injury.timeLimit.slice(0, 40) } };
  };

const alive = (person: Person) => !person.dead;

/** The GM's buttons for an injury whose clock is not running. */
export const injuryTiming: Rule = {
  actions: [
    {
      id: "timeInjury",
      by: "gm",
      available: alive,
      subjects: (person) => untimed(person, isReadable),
      question: asking("question.fatalUntimed"),
      run: personal((person, step, { subject }) => {
        const injury = injuryOf(person, subject);
        return startClock(person, injury, textOf(injury), step);
      }),
    },
    {
      id: "giveTime",
      by: "gm",
      fields: [{ id: "injuryTime", kind: "text" }],
      available: alive,
      subjects: (person) => untimed(person, lacksTime),
      note: () => ({ key: "note.giveTime" }),
      question: asking("question.fatalUnreadable"),
      run: personal((person, step, { subject, injuryTime }) =>
        startClock(person, injuryOf(person, subject), String(injuryTime), step),
      ),
    },
  ],
  traits: [{ id: "regenerate", names: TALENT_NAMES.regenerate }],
};
