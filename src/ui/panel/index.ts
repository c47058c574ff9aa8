import { personAt } from "../../app/read/snapshot.js";
import { badgeViews } from "../clocks.js";
import { EXP_SECTIONS, hitPointsPrompt, sources } from "../../games/exp/ui/index.js";
import { aboard } from "../vehicles/index.js";
import { viewAbout, type View } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import type { Section } from "./section.js";
import { actions, alerts, clocks, protection, stats } from "./sections.js";
import { surroundings } from "./surroundings.js";

const SECTIONS: readonly Section[] = [
  alerts,
  surroundings,
  clocks,
  actions,
  aboard,
  ...EXP_SECTIONS,
  protection,
  stats,
  sources,
];

export const panelView = (uuid: string): View =>
  viewAbout(
    () => [uuid],
    (snapshot) => {
      const prompt = hitPointsPrompt(snapshot, uuid);
      if (prompt) return prompt;
      const person = personAt(snapshot, uuid);
      return `<div class="hh-panel">${SECTIONS.map((section) => section(snapshot, person)).join("")}</div>`;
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
