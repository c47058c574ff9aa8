// The look-alike's data: what the real system stores, and what it derives.
import { Actor } from "../client/documents/actors.js";

/** Each skill's attribute, its category, its Icon, and the name that an item's modifier has for it. */
const SKILLS = {
  dexterity: ["agility", "general", "Dancer", "Dex"],
  force: ["strength", "general", "Deckhand", "Force"],
  infiltration: ["agility", "general", "FacelessOne", "Inf"],
  manipulation: ["empathy", "general", "Merchant", "Man"],
  meleecombat: ["strength", "general", "Dancer", "Melee"],
  observation: ["wits", "general", "Gambler", "Obs"],
  rangedcombat: ["agility", "general", "Judge", "Range"],
  survival: ["wits", "general", "Traveler", "Surv"],
  command: ["empathy", "advanced", "Judge", "Com"],
  culture: ["empathy", "advanced", "Traveler", "Cult"],
  datadjinn: ["wits", "advanced", "Messenger", "Data"],
  medicurgy: ["wits", "advanced", "LadyOfTears", "Medi"],
  mysticpowers: ["empathy", "advanced", "FacelessOne", "Mys"],
  pilot: ["agility", "advanced", "Gambler", "Pil"],
  science: ["wits", "advanced", "Messenger", "Sci"],
  technology: ["wits", "advanced", "Messenger", "Tech"],
};
const ATTRIBUTES = ["strength", "agility", "wits", "empathy"];

const track = (value, max) => ({ value, min: 0, max });
const person = {
  hitPoints: track(10, 10),
  mindPoints: track(10, 10),
  radiation: track(0, 10),
  experience: track(0, 10),
  reputation: track(0, 10),
  attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, track(0, 5)])),
  skills: Object.fromEntries(
    Object.entries(SKILLS).map(([name, [attribute, category]]) => [name, { ...track(0, 5), attribute, category }]),
  ),
  bio: { concept: "", icon: "", crewPosition: { position: "", shipId: "" } },
  movementRate: 10,
  birr: 0,
};
const text = { description: "", itemModifiers: {} };
const gear = { ...text, quantity: 1, equipped: false };
const arms = { bonus: 0, damage: 0, crit: { numericValue: 0, customValue: "" }, range: "", special: {} };

export const model = {
  Actor: { character: person, npc: person, ship: { hullPoints: track(10, 10), armor: track(0, 25), notes: "" } },
  Item: {
    gear: { ...gear, bonus: 0 },
    talent: { ...text, category: "" },
    weapon: { ...gear, ...arms, explosive: false, blastPower: 0, automatic: false, melee: false },
    armor: { ...gear, armorRating: 0, special: {} },
    injury: { ...text, fatal: false, timeLimit: "", healTime: "", bonus: 0 },
    shipProblem: text,
    energyPointToken: { active: false, holder: "" },
    shipModule: { ...gear, ...arms, enabled: false, category: "" },
    shipFeature: { ...gear, effect: "" },
    shipCriticalDamage: text,
    shipLogbook: { ...text, destination: "" },
  },
};

const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** For each kind of roll, the modifiers that reach it, less their common prefix. */
const REACHED_BY = {
  ...Object.fromEntries(ATTRIBUTES.map((name) => [name, [`Attr${capital(name)}`, "AttrAll"]])),
  ...Object.fromEntries(
    Object.entries(SKILLS).map(([name, [attribute, category, icon, short]]) => [
      name,
      [
        `Skill${short}`,
        `SkillCat${capital(category)}All`,
        ...[capital(attribute), "All"].map((which) => `Attr${which}`),
        ...[icon, "All"].flatMap((which) => [`Blessings${which}`, `Prayers${which}`]),
      ],
    ]),
  ),
  armor: ["Armor"],
};

/** The real system words these in the user's language. */
const TYPE_NAMES = { weapon: "Weapon", armor: "Armor", gear: "Gear", talent: "Talent", injury: "Critical Injury" };

/** A row that was just added on an item's sheet is an empty string. */
const modifiersOn = (item) =>
  Object.entries(item.system.itemModifiers ?? {}).map(([key, { mod = "", value }]) => ({
    id: `${key}|${item.id}`,
    kind: mod.replace(/^itemModifier/, ""),
    value,
    item,
  }));

/** A roll's dialog offers these unticked, from every item, equipped or not. */
function offeredFor(kinds, modifiers) {
  const offered = modifiers
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ id, kind, value, item: { name, type } }) => [
      id,
      { id, name, type: TYPE_NAMES[type], value, checked: false, prayer: kind.startsWith("Prayers") },
    ]);
  return Object.fromEntries(offered);
}

const applies = ({ type, system }) => type === "injury" || type === "talent" || system.equipped === true;
const isPerson = ({ type }) => type === "character" || type === "npc";

export class CoriolisActor extends Actor {
  _preCreate(data) {
    if (isPerson(this) && data.prototypeToken?.actorLink === undefined)
      this.updateSource({ "prototypeToken.actorLink": true });
  }

  /** Maximums are derived, and only the prepared value is clamped. A character's scores are capped; null stays null. */
  prepareDerivedData() {
    if (!isPerson(this)) return;
    const { attributes, skills, hitPoints, mindPoints, radiation } = this.system;
    const modifiers = this.items.contents.flatMap(modifiersOn);
    const total = (wanted) =>
      modifiers.filter(({ kind, item }) => kind === wanted && applies(item)).reduce((sum, { value }) => sum + value, 0);
    const capped = this.type === "character" ? Object.values({ ...attributes, ...skills }) : [];
    for (const score of capped.filter(({ value }) => value !== null))
      score.value = Math.max(score.min, Math.min(score.value, score.max));
    hitPoints.max = attributes.strength.value + attributes.agility.value + total("HP");
    mindPoints.max = attributes.wits.value + attributes.empathy.value + total("MP");
    radiation.max += total("Rad");
    for (const points of [hitPoints, mindPoints]) if (points.value > points.max) points.value = points.max;
    this.system.itemModifiers = Object.fromEntries(
      Object.entries(REACHED_BY).map(([roll, kinds]) => [roll, offeredFor(kinds, modifiers)]),
    );
  }
}
