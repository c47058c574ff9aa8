import { describe, expect, it } from "vitest";
import { play } from "../../test/support/coriolis.js";
import { call, hull, vehicle } from "../../test/support/vehicles.js";
import { board, leave, setDriving } from "./seats.js";

const yard = () =>
  play(
    [..."abcde"].map((uuid) => ({ uuid })),
    { vehicles: [vehicle("gravcraft"), vehicle("gravBike", { occupants: ["e"] })] },
  );

describe("seats", () => {
  it("a gravcraft takes four, the driver among them, and a fifth is told why not", () => {
    const scene = call(call(yard(), board, "gravcraft", "a"), setDriving, "a", true);
    for (const uuid of "bcd") call(scene, board, "gravcraft", uuid);
    expect(() => call(scene, board, "gravcraft", "e")).toThrow(/vehicleFull.*"seats":4/);
    expect(scene.world.vehicles.map(({ occupants }) => occupants.join(""))).toEqual(["abcd", "e"]);
  });

  it("takes nobody twice, even when full", () => {
    const scene = call(yard(), board, "gravBike", "e");
    expect([hull(scene, "gravBike").occupants, scene.events]).toEqual([["e"], []]);
  });

  it("moves someone from their other vehicle, which loses its driver", () => {
    expect(call(yard(), board, "gravcraft", "e").world.vehicles).toMatchObject([
      { occupants: ["e"], driver: null },
      { occupants: [], driver: null },
    ]);
  });

  it("has one driver, who stays when a passenger gets out", () => {
    const scene = yard();
    for (const uuid of "ab") call(call(scene, board, "gravcraft", uuid), setDriving, uuid, true);
    call(call(scene, setDriving, "a", false), leave, "a");
    expect(hull(scene, "gravcraft")).toMatchObject({ occupants: ["b"], driver: "b" });
    expect(() => call(scene, leave, "a")).toThrow("notAboard");
  });
});
