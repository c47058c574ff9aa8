import * as v from "valibot";
import { readOne } from "../../app/reading/read-snapshot.js";
import { data, type Data } from "../../app/storage/schemas.js";
import { requireKnown } from "../../app/visibility.js";
import { parseRequest } from "../../app/world/command.js";
import { personAt } from "../../app/world/snapshot.js";
import { readWeapon, weaponHere } from "../../core/exp/weapons.js";
import { Refusal } from "../../core/refusal.js";
import { explained, send, uuidOf, type Target } from "../../foundry/api/calls.js";
import { table } from "../../foundry/table.js";
import { weaponsHidden } from "./ui/hidden.js";

export const expCalls = {
  fall: (actor: Target, input: Data) => send(() => ({ type: "act", targets: [uuidOf(actor)], action: "fall", input })),
  weapon: (actor: Target, weapon: Data) =>
    explained(() => {
      const snapshot = readOne(table, uuidOf(actor));
      if (snapshot.rules.id !== "exp") throw new Refusal("unknownAction", { id: "weapon" });
      requireKnown(snapshot, game.user, uuidOf(actor));
      if (weaponsHidden(snapshot, personAt(snapshot, uuidOf(actor)))) throw new Refusal("figuresHidden");
      const given = parseRequest(v.object({ weapon: data }), { weapon }).weapon;
      return weaponHere(personAt(snapshot, uuidOf(actor)), readWeapon(given));
    }),
};

type Calls = typeof expCalls;

declare module "../../foundry/api/index.js" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GameCalls extends Calls {}
}
