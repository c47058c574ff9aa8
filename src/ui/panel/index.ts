import { personAt } from "../../app/world/snapshot.js";
import { currentGame } from "../../foundry/plugins.js";
import { table } from "../../foundry/table.js";
import type { PanelSection } from "../../plugins/game.js";
import { badgeViews } from "../clocks.js";
import { viewAbout, type View } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { hitPointsPrompt, sources } from "../paths/hit-points.js";
import { aboardShip } from "../ships/panel.js";
import { aboard } from "../vehicles/index.js";
import { actions, alerts, clocks, protection, stats, supplies, surroundings } from "./sections.js";

const sections = (): readonly PanelSection[] => [
  alerts,
  surroundings,
  clocks,
  actions,
  ...(currentGame().panel ?? []),
  aboardShip,
  supplies,
  aboard,
  protection,
  stats,
  sources,
];

export const panelView = (uuid: string): View =>
  viewAbout(
    () => [uuid, table.sheet(uuid)?.postedTo ?? []].flat(),
    (snapshot) => {
      const prompt = hitPointsPrompt(snapshot, uuid);
      if (prompt) return prompt;
      const person = personAt(snapshot, uuid);
      return `<div class="hh-panel">${sections()
        .map((section) => section(snapshot, person))
        .join("")}</div>`;
    },
  );

export const stripView = (uuid: string): View =>
  viewAbout(
    () => [uuid],
    (snapshot) => {
      const person = snapshot.world.people.find((each) => each.uuid === uuid);
      return person ? draw("badges", { badges: badgeViews(snapshot, person) }) : "";
    },
  );
