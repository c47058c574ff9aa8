// A plain drawing of the viewed scene. Drag a token to move it, double-click for its sheet, right-click to target it.
// A GM double-clicks a region to configure it.
import { button, drag, element } from "../apps/frame.js";
import { configureRegion } from "./region-config.js";
import { drawTokenHud } from "./token-hud.js";

const placeables = new Map();

export class Token {
  controlled = false;

  constructor(document) {
    this.document = document;
  }
  get actor() {
    return this.document.actor;
  }
  get center() {
    const { x, y, parent } = this.document;
    return { x: x + parent.grid.size / 2, y: y + parent.grid.size / 2 };
  }

  setTarget(targeted = true) {
    game.user.targets.clear();
    if (targeted) game.user.targets.add(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    canvas.draw();
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const token of placeables.values()) token.controlled = false;
    this.controlled = true;
    for (const [id, token] of placeables)
      document.querySelector(`[data-token-id="${id}"]`)?.classList.toggle("controlled", token.controlled);
    drawTokenHud();
    Hooks.callAll("controlToken", this, true);
  }
}

const box = ({ x, y, width, height }) => `left:${x}px;top:${y}px;width:${width}px;height:${height}px;`;

function startMoving(press, node, token) {
  const { document: source } = token;
  if (press.button !== 0 || !source.isOwner) return;
  const { size } = source.parent.grid;
  const snap = (at) => Math.round(at / size) * size;
  let to = {};
  token.control({ releaseOthers: !press.shiftKey });
  const move = (x, y) => {
    to = { x: snap(source.x + x), y: snap(source.y + y) };
    node.style.translate = `${x}px ${y}px`;
  };
  drag(press, move, () => void source.move(to, { method: "dragging" }).then(() => (node.style.translate = "")));
}

function drawToken(source) {
  const token = placeables.get(source.id) ?? new Token(source);
  placeables.set(source.id, token);
  const { size } = source.parent.grid;
  const initials = source.name
    .split(" ")
    .map((word) => word[0])
    .join("")
    .slice(0, 2);
  const effects =
    source.actor?.effects.map(({ img, name }) => element("img", { src: img, alt: name, title: name })) ?? [];
  const states = {
    hidden: source.hidden,
    controlled: token.controlled,
    targeted: game.user.targets.has(token),
    friendly: source.actor?.hasPlayerOwner,
  };
  const node = element(
    "div",
    {
      className: ["token", ...Object.keys(states).filter((state) => states[state])].join(" "),
      style: box({ ...source._source, width: size, height: size }),
      onpointerdown: (press) => startMoving(press, node, token),
      ondblclick: () => source.actor?.testUserPermission(game.user, "LIMITED") && source.actor.sheet.render(true),
      oncontextmenu: (event) => (event.preventDefault(), token.setTarget(!states.targeted)),
    },
    initials,
    element("span", { className: "effects" }, ...effects),
    element(
      "span",
      { className: "nameplate" },
      source.name,
      source.elevation !== 0 && ` (${source.elevation} ${source.parent.grid.units})`,
    ),
  );
  node.dataset.tokenId = source.id;
  return node;
}

const drawRegion = (region) =>
  region.shapes.map((shape) =>
    element(
      "div",
      {
        className: `region${region.behaviors.some((behaviour) => behaviour.active) ? "" : " idle"}`,
        style: `${box(shape)}--colour:${region.color}`,
        ondblclick: () => game.user.isGM && configureRegion(region),
      },
      game.user.isGM
        ? button(region.name, () => configureRegion(region), { title: "Configure this region" })
        : region.name,
    ),
  );

function drawWall({ c: [x0, y0, x1, y1] }) {
  const style = `${box({ x: x0, y: y0, width: Math.hypot(x1 - x0, y1 - y0), height: 3 })}rotate:${Math.atan2(y1 - y0, x1 - x0)}rad`;
  return element("div", { className: "wall", style });
}

export const canvas = {
  ready: true,
  scene: null,
  tokens: {
    get: (id) => placeables.get(id),
    get controlled() {
      return [...placeables.values()].filter((token) => token.controlled && token.document.parent === canvas.scene);
    },
  },

  draw(chosen) {
    const viewing = (canvas.chosen = chosen ?? canvas.chosen);
    const before = canvas.scene;
    const scene = (canvas.scene = (game.scenes.has(viewing?.id) ? viewing : game.scenes.active) ?? null);
    const links = game.scenes
      .filter((each) => game.user.isGM || each.active)
      .map((each) => button(each.name, () => each.view(), { ariaPressed: each === scene }));
    document.querySelector("#scene-navigation").replaceChildren(...links);
    const board = document.querySelector("#board");
    board.style.cssText = scene ? `background-color:${scene.backgroundColor};--grid:${scene.grid.size}px` : "";
    const tokens = scene?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
    board.replaceChildren(
      ...(scene?.regions.contents.flatMap(drawRegion) ?? []),
      ...(scene?.walls.map(drawWall) ?? []),
      ...tokens.map(drawToken),
    );
    drawTokenHud();
    if (scene && scene !== before) Hooks.callAll("canvasReady", canvas);
  },
  chosen: null,
  /** The board does not move, so this only notes where it was asked to look. */
  animatePan: async ({ x, y }) => void (canvas.pannedTo = { x, y }),
};

/** SOURCES.md, 9. */
export function drawSceneControls() {
  const controls = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  for (const tool of Object.values(controls.tokens.tools).filter(({ visible = true }) => visible)) {
    const title = game.i18n.localize(tool.title);
    const control = button(element("i", { className: tool.icon }), (event) => tool.onChange(event, true), {
      title,
      ariaLabel: title,
    });
    document.querySelector("#scene-controls").append(control);
  }
}
