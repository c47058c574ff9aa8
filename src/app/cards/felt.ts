// While the surroundings are hidden, a player still learns what they do to their own character, but not why.
import type { Line, Section } from "./card.js";

/** What is said in place of a line that would name the cause. Lost hit points need no entry. */
const PLAINLY: Partial<Record<Line["kind"], Line["kind"]>> = {
  ownStress: "feltStress",
  ownEffect: "feltAffected",
  ownWornOff: "feltBetter",
  gravitySick: "feltSick",
  wasted: "feltWeaker",
  alight: "alight",
  caughtFire: "alight",
};

const sumOf = (lines: readonly Line[]) => lines.reduce((sum, { hp = 0 }) => sum + hp, 0);

/** What a player is shown of the lines of one operation, which changed their hit points by `total`. */
function felt(lines: readonly Line[], total: number, isTold: (line: Line) => boolean): Line[] {
  const untold = total - sumOf(lines.filter(isTold));
  const lastHarm = lines.findLast((line) => !isTold(line) && (line.hp ?? 0) < 0) ?? lines[0];
  const said = new Set<Line["kind"]>();
  return lines.flatMap((line): Line[] => {
    const { after, added, words } = line;
    const hurt: Line[] = line === lastHarm && untold < 0 ? [{ kind: "feltHurt", hp: untold, after, added }] : [];
    if (isTold(line)) return [...hurt, line];
    const kind = words?.points === 0 ? undefined : PLAINLY[line.kind];
    return kind && !said.has(kind) && said.add(kind) ? [...hurt, { kind, after, added }] : hurt;
  });
}

/** The lines that they are told, with one for all the hit points that the others cost. */
export function feltLines({ lines, hp }: Section, isTold: (line: Line) => boolean): Line[] {
  const added = lines.filter((line) => line.added);
  const earlier = lines.filter((line) => !line.added);
  return [...felt(earlier, hp.after - hp.before - sumOf(added), isTold), ...felt(added, sumOf(added), isTold)];
}
