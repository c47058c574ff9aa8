import { expect, it } from "vitest";
import { hitsOn } from "./hit-record.js";

it("keeps the applied rolls and a waiting hit that was stored without its terms", () => {
  const claim = { id: "3-", message: "ChatMessage.shot", by: "ann" };
  const hits = JSON.stringify({ applied: ["ChatMessage.old"], claims: [claim] });
  expect(hitsOn({ flags: { hits } })).toMatchObject({ applied: ["ChatMessage.old"], claims: [claim] });
});
