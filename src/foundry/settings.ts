import { WRITER } from "../app/ledger/lease.js";
import { withLibrary } from "../app/library/library.js";
import { MODULE_ID } from "../app/module-id.js";
import type { Settings } from "../app/ports.js";
import { HEAD, SLOTS } from "../app/storage/ledger.js";
import { LIBRARY } from "../app/storage/library.js";
import type { InjuryTable, RuleSet } from "../core/rules.js";
import { DAY } from "../core/time.js";
import { readCalendar, SUN_SETTINGS, warnOfBadSun } from "./calendar.js";
import { read } from "./documents.js";
import { languageKey, say, speakFor, t } from "./language.js";
import { allGames, currentGame, currentHost } from "./plugins.js";
import { statuses, type Status } from "./statuses.js";

/** The ledger's settings all have the type of the first. */
export const savedKey = (key: string) => key as typeof HEAD;

let injuryTable: RollTable.Implementation | null = null;
/** The length of a round as the host left it. */
let hostRound: number | undefined;

const currentLibrary = () => withLibrary(currentGame().rules, game.settings.get(MODULE_ID, LIBRARY));

export const currentRules = (): RuleSet => currentLibrary().rules;

/** A turn's harm comes once a round, so the two are one length. */
const turnSeconds = () => game.settings.get(MODULE_ID, "turnSeconds") || hostRound || currentRules().turnSeconds;

function readInjuryTable(): InjuryTable | null {
  const rows = (injuryTable?.results.contents ?? []).map(({ range, name, description, documentUuid }) => {
    const [from = 0, to = 0] = range.map(Number);
    const text = name || new DOMParser().parseFromString(description, "text/html").body.textContent.trim();
    return { from, to, name: text || String(from), template: documentUuid ?? null };
  });
  if (!rows.length) return null;
  const isD66 = rows.every(({ from, to }) => from >= 11 && to <= 66);
  return { die: isD66 ? 66 : Math.max(...rows.map(({ to }) => to)), rows };
}

const offeredStatuses = (): Status[] => statuses().filter(({ id }) => !currentHost().derivedStatuses?.includes(id));

export function readSettings(): Settings {
  return {
    ...currentLibrary(),
    leapSeconds: game.settings.get(MODULE_ID, "leapDays") * DAY,
    calendar: readCalendar(),
    statuses: offeredStatuses,
    say,
    options: {
      turnSeconds: turnSeconds(),
      naturalRecovery: game.settings.get(MODULE_ID, "naturalRecovery"),
      hazardInjuries: game.settings.get(MODULE_ID, "hazardInjuries"),
      injuryTable: readInjuryTable(),
    },
  };
}

/** The host's paths under the GM's own. */
export function statPaths(): Readonly<Record<string, string>> {
  const mapped = Object.entries(game.settings.get(MODULE_ID, "paths")).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string" && entry[1] !== "",
  );
  return { ...currentHost().paths(), ...Object.fromEntries(mapped) };
}

/** Gives rounds the length of a turn, and loads the GM's table, which may be in a compendium. */
export async function applySettings(): Promise<void> {
  speakFor(currentRules());
  hostRound ??= CONFIG.time.roundTime;
  if (CONFIG.time.turnTime === 0) CONFIG.time.roundTime = turnSeconds();
  const uuid = game.settings.get(MODULE_ID, "injuryTable");
  injuryTable = uuid ? await fromUuid<RollTable.Implementation>(uuid) : null;
}

/** Before the add-ons are invited, for they are checked against it. */
export function registerLibrary(onChoice: () => void): void {
  const onChange = () => void applySettings().then(onChoice);
  game.settings.register(MODULE_ID, LIBRARY, { scope: "world", config: false, type: Object, default: {}, onChange });
}

export function registerSettings(onChoice: () => void, onSaved: (key: string) => void): void {
  const { fields } = foundry.data;
  const onChange = () => void applySettings().then(onChoice);
  const shown = (key: string) =>
    ({
      scope: "world",
      config: true,
      name: languageKey(`setting.${key}.name`),
      hint: languageKey(`setting.${key}.hint`),
      onChange,
    }) as const;
  const hidden = { scope: "world", config: false, type: Object, default: {} } as const;
  const choices = Object.fromEntries(
    ["auto", ...allGames().map(({ rules }) => rules.id)].map((id) => [id, languageKey(`rules.${id}`)]),
  );
  // Foundry draws a number that has a `min`, a `max` and a `step` as a slider (its issue 10611), so these have no `max`.
  const whole = (min: number, max: number, initial: number) =>
    new fields.NumberField({
      required: true,
      nullable: false,
      integer: true,
      min,
      validate: (value: unknown) => Number(value) <= max,
      validationError: t("setting.atMost", { max }),
      initial,
    }) as unknown as NumberConstructor;
  const table = new fields.DocumentUUIDField({ type: "RollTable" }) as unknown as StringConstructor;

  game.settings.register(MODULE_ID, "rules", { ...shown("rules"), type: String, choices, default: "auto" });
  game.settings.register(MODULE_ID, "turnSeconds", { ...shown("turnSeconds"), type: whole(0, 3_600, 0), default: 0 });
  game.settings.register(MODULE_ID, "naturalRecovery", { ...shown("naturalRecovery"), type: Boolean, default: true });
  game.settings.register(MODULE_ID, "hazardInjuries", { ...shown("hazardInjuries"), type: Boolean, default: true });
  game.settings.register(MODULE_ID, "leapDays", { ...shown("leapDays"), type: whole(1, 36_500, 30), default: 30 });
  for (const key of SUN_SETTINGS) {
    const changed = () => {
      warnOfBadSun();
      onChange();
    };
    game.settings.register(MODULE_ID, key, { ...shown(key), type: String, default: "", onChange: changed });
  }
  game.settings.register(MODULE_ID, "injuryTable", { ...shown("injuryTable"), type: table });
  game.settings.register(MODULE_ID, "paths", { ...hidden, onChange });
  game.settings.register(MODULE_ID, "lastSeen", { ...hidden, scope: "client" });
  for (const key of [HEAD, WRITER, ...SLOTS]) {
    game.settings.register(MODULE_ID, savedKey(key), { ...hidden, onChange: () => onSaved(key) });
  }
}

/** A calendar may set the length of a round after we have. Foundry has worked out a new round's seconds from that. */
export function keepRoundTime(): void {
  Hooks.on("combatRound", (_combat, _changes, options: object) => {
    const { roundTime, turnTime } = CONFIG.time;
    if (turnTime !== 0 || !roundTime) return;
    const rounds = Number(read(options, "worldTime.delta") ?? 0) / roundTime;
    CONFIG.time.roundTime = turnSeconds();
    foundry.utils.setProperty(options, "worldTime.delta", rounds * turnSeconds());
  });
}
