import { expect, it } from "vitest";
import { ANN, expose } from "../../../test/support/campaign.js";
import { openWorld } from "../../../test/support/memory/cast.js";

it("gives a player no EXP figure that would tell of hidden surroundings", async () => {
  const { gm, ann } = await openWorld({}, { rules: "exp" });
  await gm.do(expose(ANN, { gravity: 2 }));
  const open = ann.status(ANN);
  expect(open).toMatchObject({ conditions: { gravity: 2 }, encumbrance: expect.any(String), attributes: { con: 12 } });
  await gm.do({ type: "keepSecret", secret: true });
  const { conditions, encumbrance, attributes } = ann.status(ANN);
  expect([conditions, encumbrance, attributes]).toEqual([{}, null, { con: null, pstr: null, dex: null, mstr: null }]);
  expect(gm.status(ANN)).toEqual(open);
});
