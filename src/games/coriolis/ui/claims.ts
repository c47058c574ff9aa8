// The hits that wait for the GM. A target may be on a scene that is not running, and so in no snapshot.
import * as v from "valibot";
import { sends } from "../../../app/commands/index.js";
import { values } from "../../../app/storage/schemas.js";
import { termsOf, weaponRollSchema } from "../../../core/coriolis/hits.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { t } from "../../../foundry/language.js";
import { table } from "../../../foundry/table.js";
import type { Button, CardSubject, GameQuestion } from "../../../plugins/game.js";
import { lineText } from "../../../ui/cards/words.js";
import { claimedTargets, hitsOn, type Claim } from "../commands/hit-record.js";

const answersTo = (target: string, { id: claim, message }: Claim): Button[] => [
  { label: t("hit.confirm"), send: sends({ type: "coriolis.confirmHit", target, claim, message }) },
  { label: t("hit.dismiss"), send: sends({ type: "coriolis.dismissHit", target, claim }) },
];

/** On the card that shows the claim, for as long as it waits. */
export function claimOffers({ uuid: target, lines }: CardSubject): Button[] {
  const words = game.user.isGM ? lines.findLast(({ kind }) => kind === "hitClaimed")?.words : undefined;
  const open = words && hitsOn(table.sheet(target)).claims.find(({ id }) => id === words.claim);
  return open ? answersTo(target, open) : [];
}

const claimedSchema = v.object({
  seen: v.pipe(v.string(), v.parseJson(), weaponRollSchema),
  input: v.pipe(v.string(), v.parseJson(), values),
});

/** What the card says of it. One that is damaged can still be set aside. */
function claimText(claim: Claim): string {
  const claimed = v.safeParse(claimedSchema, claim);
  const terms = claimed.success ? orRefusal(() => termsOf(claimed.output.seen, claimed.output.input)) : [];
  const player = game.users.get(claim.by)?.name ?? "";
  const told = terms instanceof Refusal ? [] : terms.map(lineText);
  return [...told, t("event.hitClaimed", { player })].join(" ");
}

export const claimQuestions = (): GameQuestion[] =>
  claimedTargets(table).flatMap((target) => {
    const sheet = table.sheet(target);
    return hitsOn(sheet).claims.map((claim) => ({
      text: t("common.pair", { label: sheet?.name ?? "", value: claimText(claim) }),
      buttons: answersTo(target, claim),
    }));
  });
