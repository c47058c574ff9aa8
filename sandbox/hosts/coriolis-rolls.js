// The look-alike's weapon card and its prayer. The flags are those that the real system writes.
import { button, element } from "../client/apps/frame.js";
import { Die, Roll } from "../client/dice.js";

const sixesOn = (faces) => faces.filter((face) => face === 6).length;
const poolOf = ({ attribute, skill, bonus, modifier }) => attribute + skill + bonus + modifier;

function resultsOf(rollData, faces) {
  const desparationRoll = poolOf(rollData) <= 0;
  const successes = sixesOn(faces);
  const failure = successes < (desparationRoll ? 2 : 1);
  return { desparationRoll, successes, failure, pushed: rollData.pushed, rollData };
}

function contentOf({ rollData, failure, pushed }, faces) {
  const card = element(
    "div",
    { className: "dice-roll yzecoriolis" },
    element("h2", {}, rollData.rollTitle),
    element("p", {}, `${faces.join(" ")}: ${failure ? "a miss" : "a hit"}`),
    pushed ? element("em", {}, "Prayed for") : button("Pray", null, { className: "dice-push" }),
  );
  return card.outerHTML;
}

/** The flag comes in a second write, after the message has been drawn without it. */
export async function rollWeapon({ actor, name, system }) {
  const [skillKey, attributeKey] = system.melee ? ["meleecombat", "strength"] : ["rangedcombat", "agility"];
  const rollData = {
    rollType: "weapon",
    rollTitle: name,
    actorType: actor.type,
    skillKey,
    attributeKey,
    skill: actor.system.skills[skillKey].value,
    attribute: actor.system.attributes[attributeKey].value,
    bonus: Number(system.bonus),
    modifier: 0,
    pushed: false,
    damage: system.damage,
    crit: system.crit.numericValue,
    isAutomatic: system.automatic,
    isExplosive: system.explosive,
    blastPower: system.blastPower,
    features: Object.values(system.special).join(", "),
  };
  const roll = await new Roll(`${poolOf(rollData) > 0 ? poolOf(rollData) : 2}d6`).evaluate();
  const faces = roll.dice[0].results.map(({ result }) => result);
  const results = resultsOf(rollData, faces);
  const speaker = { actor: actor.id, alias: actor.name };
  const message = await ChatMessage.create({ speaker, content: contentOf(results, faces), rolls: [roll] });
  await message.update({ "flags.yzecoriolis.results": results });
}

/** The first result stays as it was. A character's prayer gives the GM a Darkness Point. */
async function pray(message) {
  const faces = [];
  for (const { result } of message.rolls[0].dice[0].results)
    faces.push(result === 6 ? result : (await new Die().roll()).result);
  const results = resultsOf({ ...message.flags.yzecoriolis.results.rollData, pushed: true }, faces);
  await message.update({ content: contentOf(results, faces), "flags.data": { results } });
  if (results.rollData.actorType !== "character") return;
  const darkness = game.user.flags.yzecoriolis?.darknessPoints?.value ?? 0;
  await game.user.update({ "flags.yzecoriolis.darknessPoints.value": darkness + 1 });
}

export function listenForPrayers() {
  Hooks.on("renderChatMessageHTML", (message, html) =>
    html.querySelector(".dice-push")?.addEventListener("click", () => void pray(message)),
  );
}
