// The actors' directory, the combat tracker, the journal and the settings.
import { button, element, icon } from "../apps/frame.js";
import { refusalSwitch } from "./neighbours.js";

function actors() {
  const entry = (actor) =>
    button(actor.name, () => actor.sheet.render(true), {
      className: "directory-item",
      draggable: true,
      ondragstart: (event) =>
        event.dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid: actor.uuid })),
    });
  // Foundry's own buttons are left out. Modules put theirs beside them.
  const header = element("header", { className: "directory-header" }, element("div", { className: "header-actions" }));
  return [header, ...game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED")).map(entry)];
}

/** Everyone on the viewed scene, or with no scene every actor. */
async function beginCombat() {
  const fighters = canvas.scene
    ? canvas.scene.tokens.map((token) => ({ actorId: token.actorId, tokenId: token.id, sceneId: canvas.scene.id }))
    : game.actors.map((actor) => ({ actorId: actor.id }));
  const combat = await Combat.create({
    active: true,
    scene: canvas.scene?.id ?? null,
    combatants: fighters.map((each, index) => ({ ...each, initiative: fighters.length - index })),
  });
  await combat.startCombat();
}

/** The tracker's button marks the combatant, and puts the dead status on its actor (SOURCES.md, 2). */
async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
}

function combatantRow(combatant) {
  const name = combatant.token?.name ?? combatant.actor?.name;
  const mark = { ariaLabel: `Mark ${name} defeated`, title: "Mark defeated", ariaPressed: combatant.isDefeated };
  const row = element(
    "div",
    { className: "combatant", ariaCurrent: combatant === combatant.combat.combatant },
    element("span", { className: "token-name" }, element("span", { className: "name" }, name)),
    game.user.isGM && button(icon("fa-solid fa-skull"), () => toggleDefeated(combatant), mark),
  );
  row.dataset.combatantId = combatant.id;
  return row;
}

function combat() {
  const { combat: fight } = game;
  if (!fight) return [game.user.isGM ? button("Begin combat", beginCombat) : "No combat."];
  const moves = {
    ...(!fight.started && { "Begin combat": "startCombat" }),
    "Previous turn": "previousTurn",
    "Next turn": "nextTurn",
    "Next round": "nextRound",
    "End combat": "endCombat",
  };
  const seen = fight.turns.filter((each) => game.user.isGM || !each.token?.hidden);
  return [
    element("strong", {}, `Round ${fight.round}`),
    game.user.isGM &&
      element(
        "div",
        { className: "buttons" },
        ...Object.entries(moves).map(([label, move]) => button(label, () => fight[move]())),
      ),
    ...seen.map(combatantRow),
  ];
}

function settingRow({ namespace, key, name, hint, choices }) {
  const value = game.settings.get(namespace, key);
  const options = Object.entries(choices ?? {}).map(([id, label]) =>
    element("option", { value: id, selected: id === value }, game.i18n.localize(label)),
  );
  const input = choices
    ? element("select", {}, ...options)
    : element("input", typeof value === "boolean" ? { type: "checkbox", checked: value } : { value });
  input.onchange = () =>
    game.settings
      .set(namespace, key, input.type === "checkbox" ? input.checked : input.value)
      .catch((error) => ui.notifications.error(error.message));
  return element("label", { className: "setting", title: game.i18n.localize(hint) }, game.i18n.localize(name), input);
}

function settings() {
  const theme = button("Light or dark", () =>
    ["theme-light", "theme-dark"].forEach((name) => document.body.classList.toggle(name)),
  );
  const shown = [...game.settings.settings.values()].filter(({ config }) => config);
  if (!game.user.isGM) return [theme, ...shown.filter(({ scope }) => scope === "client").map(settingRow)];
  const menus = [...game.settings.menus.values()].map((menu) =>
    button(game.i18n.localize(menu.label), () => new menu.type().render({ force: true })),
  );
  return [theme, ...menus, ...shown.map(settingRow), refusalSwitch()];
}

const journal = () =>
  game.journal
    .filter((entry) => entry.testUserPermission(game.user, "OBSERVER"))
    .map((entry) => button(entry.name, () => entry.sheet.render(true), { className: "directory-item" }));

const TABS = { Actors: actors, Combat: combat, Journal: journal, Settings: settings };
const RENDER_HOOKS = { Actors: "renderActorDirectory", Combat: "renderCombatTracker" };
let shown = "Actors";

export function drawSidebar(tab = shown) {
  shown = tab;
  const links = Object.keys(TABS).map((name) => button(name, () => drawSidebar(name), { ariaPressed: name === tab }));
  document.querySelector("#sidebar-tabs").replaceChildren(...links);
  document.querySelector("#sidebar-content").replaceChildren(...TABS[tab]().filter(Boolean));
  if (tab in RENDER_HOOKS) Hooks.callAll(RENDER_HOOKS[tab], {}, document.querySelector("#sidebar-content"));
}
