// Systems and modules come in through their manifests, as in Foundry (SOURCES.md, 1).
import { merge, viaJson } from "../common/objects.js";

const read = async (path) => (await fetch(path)).json();

/** A sheet whose own imports fail, such as web fonts, still applies. */
function addStyle(path, layer) {
  const style = Object.assign(document.createElement("style"), { textContent: `@import "${path}" layer(${layer});` });
  return new Promise((resolve) => document.head.append(Object.assign(style, { onload: resolve, onerror: resolve })));
}

/** Runs a package's styles and scripts. */
export async function runPackage({ base, manifest: { styles = [], scripts = [], esmodules = [] } }, layer) {
  await Promise.all(styles.map((style) => addStyle(base + (style.src ?? style), layer)));
  for (const path of scripts) await $.getScript(base + path);
  for (const path of esmodules) await import(base + path);
}

export async function readModule(id) {
  const base = `/modules/${id}/`;
  return { base, manifest: await read(`${base}module.json`) };
}

export function listModule({ manifest }) {
  game.modules.set(manifest.id, { ...manifest, active: true });
  for (const [name, types] of Object.entries(manifest.documentTypes ?? {}))
    game.documentTypes[name].push(...Object.keys(types).map((type) => `${manifest.id}.${type}`));
}

/** The starting data of each type: the templates that it names, and its own fields over them. */
function modelOf({ types = [], templates, ...byType } = {}, declared = {}) {
  const startOf = ({ templates: named = [], ...own } = {}) =>
    [...named.map((name) => templates[name]), own].reduce((all, part) => merge(all, viaJson(part)), {});
  return Object.fromEntries([...types, ...Object.keys(declared)].map((type) => [type, startOf(byType[type])]));
}

export async function readSystem(id) {
  const base = `/systems/${id}/`;
  const manifest = await read(`${base}system.json`);
  const response = await fetch(`${base}template.json`);
  const template = response.ok ? await response.json() : {};
  const model = Object.fromEntries(
    ["Actor", "Item"].map((name) => [name, modelOf(template[name], manifest.documentTypes?.[name])]),
  );
  return { base, manifest, model };
}
