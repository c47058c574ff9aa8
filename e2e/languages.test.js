import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { expectText, openTable } from "./support/table.js";

it.each(["de", "es", "fr", "pt-BR", "sv"])("plays in %s, and reads back the spans that it writes", async (lang) => {
  const words = JSON.parse(readFileSync(`lang/${lang}.json`, "utf8")).HH;
  const { gm } = await openTable({ users: "gm", more: `&lang=${lang}` });
  await gm.person("Nadira");
  await gm.api("expose", "@Nadira", { cold: 90_061, thirst: true });
  await gm.dice([]);
  await gm.api("passTime", 4 * 86_400);
  await expectText(gm.cards, words.injury.thirst);

  const sheet = await gm.sheet("Nadira");
  await sheet.getByRole("tab", { name: words.panel.tab }).click();
  await gm.screenshot(`language-${lang}`);
  await gm.api("expose", "@Nadira", {
    cold: await sheet.getByRole("textbox", { name: words.field.cold }).inputValue(),
  });
  expect((await gm.status("Nadira")).conditions.cold).toBe(90_061);
});
