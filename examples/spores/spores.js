// Every two hours in spores, someone with no filter mask takes 3D6 damage, less 10.
Hooks.on("harshHorizon.register", (register) =>
  register("spores", ({ core, addRule }) => {
    const spores = core.coriolis.simpleHazard({
      id: "spores",
      every: 2 * core.HOUR,
      damage: "3d6-10",
      items: ["Filter mask"],
      icon: "modules/spores/spores.svg",
    });
    addRule("coriolis", spores);
  }),
);
