import { MODULE_ID } from "../../app/module-id.js";
import { isPartyMember } from "../../app/presence/party.js";
import { HEAD } from "../../app/storage/ledger.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { languageKey, t } from "../../foundry/language.js";
import { isPerson } from "../../foundry/people.js";
import { allGames, currentGame, currentHost } from "../../foundry/plugins.js";
import { table } from "../../foundry/table.js";
import type { SetUpStep } from "../../plugins/game.js";
import { openConsole, openConsoleAt } from "../console/window.js";
import { onOpen } from "../kit/controls.js";
import { draw } from "../kit/templates.js";
import { LiveWindow, MODULE_ICON, openWindow, showWindow } from "../kit/window.js";
import { PATHS } from "../paths/index.js";

function partyStep(snapshot: Snapshot): SetUpStep {
  const party = [...snapshot.actors.values()].filter(({ uuid }) => isPartyMember(snapshot, uuid));
  const names = party.map(({ name }) => name).join(", ");
  const who = snapshot.playersOwnAny ? names : t("welcome.partyUnowned", { names });
  return {
    label: t("welcome.party"),
    done: party.length > 0 && snapshot.playersOwnAny,
    text: party.length ? who : t("welcome.partyNone"),
  };
}

/** Nobody is a person until the module knows where hit points are. */
function hitPointsStep(): SetUpStep[] {
  if (!game.actors.size || game.actors.some(isPerson)) return [];
  const buttons = [{ label: t("paths.open"), asks: true, open: PATHS, call: "" }];
  return [{ label: t("field.hp"), done: false, text: t("welcome.noHitPoints"), buttons }];
}

/** On a system that has no game of its own, those that suit any. */
const rulesOffered = ({ rules }: Snapshot) =>
  allGames()
    .filter(({ suitsAnySystem }) => suitsAnySystem && currentHost().game === undefined)
    .map(({ rules: { id } }) => ({ id, label: t(`rules.${id}`), pressed: id === rules.id }));

export const drawWelcome = (snapshot: Snapshot): string =>
  draw("welcome", {
    rules: rulesOffered(snapshot),
    setUp: [partyStep(snapshot), ...hitPointsStep(), ...(currentGame().setUp?.(snapshot) ?? [])],
    // A release's manifest has the address of its guide. A copy that was built by hand has none.
    guide: game.modules.get(MODULE_ID).readme,
  });

const ID = "welcome";

class WelcomeWindow extends LiveWindow {
  constructor() {
    super({ id: ID, title: t("welcome.title"), icon: MODULE_ICON, width: 460 }, drawWelcome);
  }
}

export function registerWelcome(): void {
  game.settings.register(MODULE_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu(MODULE_ID, "welcomeMenu", {
    name: languageKey("welcome.menu"),
    label: languageKey("welcome.menuLabel"),
    hint: languageKey("welcome.menuHint"),
    icon: MODULE_ICON,
    type: WelcomeWindow,
    restricted: true,
  });
  onOpen("welcome.rules", (id: string) => game.settings.set(MODULE_ID, "rules", id));
  onOpen("welcome.console", openConsole);
  onOpen("welcome.places", () => openConsoleAt("places"));
  onOpen("welcome.settings", () => game.settings.sheet.render({ force: true }));
  onOpen("welcome.close", () => openWindow(ID)?.close());
}

/** Greets the GM of a world that has none of our data, once. It must look before the writer has saved any. */
export async function greetNewWorld(): Promise<void> {
  const isNew = !game.settings.get(MODULE_ID, "greeted") && Object.keys(table.saved(HEAD)).length === 0;
  if (!isNew || !game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY")) return;
  await showWindow(ID, () => new WelcomeWindow());
  await game.settings.set(MODULE_ID, "greeted", true);
}
