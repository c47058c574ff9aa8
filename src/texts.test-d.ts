// Held by the type check: each marked line names a text that lang/en.json lacks, and must not compile.
import type { Happening } from "./core/events.js";
import { Refusal } from "./core/refusal.js";
import type { Hazard } from "./core/rules.js";
import { wordFor } from "./core/texts.js";
import { t } from "./foundry/language.js";

export const right = [
  new Refusal("gmOnly"),
  { kind: "burned" } satisfies Happening,
  { id: "thirst", strike: (person) => person } satisfies Hazard,
  t("panel.tab"),
  wordFor(`field.${String(Date.now())}`),
];

export const wrong = [
  // @ts-expect-error A refusal.
  new Refusal("gmOnyl"),
  // @ts-expect-error An event.
  { kind: "brunt" } satisfies Happening,
  // @ts-expect-error A hazard's label.
  { id: "thrist", strike: (person) => person } satisfies Hazard,
  // @ts-expect-error A key that is written out.
  t("panel.tba"),
  // @ts-expect-error A word in a sentence.
  wordFor("field.armour"),
];
