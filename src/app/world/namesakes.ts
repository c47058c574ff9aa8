// Unlinked tokens that share a name on their scene are numbered as they were placed: "Raider 2".
import type { SceneContents, SheetRecord, Table, TokenRecord } from "../ports.js";

/**
 * By actor. Hidden tokens are numbered last, and a lone one in sight has no number, so that no name gives an ambush
 * away. A number is passed over if another token is called that already.
 */
function numbering({ tokens }: SceneContents): Map<string, string> {
  const groups = new Map<string, TokenRecord[]>();
  for (const token of tokens.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
    const group = groups.get(token.name) ?? [];
    group.push(token);
    groups.set(token.name, group);
  }
  const names = new Map<string, string>();
  for (const [name, group] of groups) {
    const isAlone = group.length === 1 || group.filter(({ hidden }) => !hidden).length === 1;
    let number = 0;
    for (const token of group) {
      do number++;
      while (groups.has(`${name} ${number}`));
      if (!isAlone || token !== group[0]) names.set(token.actor, `${name} ${number}`);
    }
  }
  return names;
}

const numberings = new WeakMap<SceneContents, ReadonlyMap<string, string>>();

/** The sheet under the name that everything of ours calls it by. */
export function withDistinctName(table: Table, sheet: SheetRecord): SheetRecord {
  const [scene] = sheet.scenes;
  if (!sheet.isSynthetic || scene === undefined) return sheet;
  const contents = table.contents(scene);
  const names = numberings.get(contents) ?? numbering(contents);
  numberings.set(contents, names);
  const name = names.get(sheet.uuid);
  return name === undefined ? sheet : { ...sheet, name };
}

export function distinctName(table: Table, uuid: string): string {
  const sheet = table.sheet(uuid);
  return sheet ? withDistinctName(table, sheet).name : "";
}
