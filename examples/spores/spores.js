// Every two hours in spores, someone with no filter mask takes 3D6 damage, less 10.
Hooks.on("harshHorizon.register", (register) =>
  register("spores", ({ core, addRule }) => {
    const shield = (person) => core.sourceOf(person, "filterMask");
    const breathesSpores = (person) => person.conditions.spores === true && !shield(person);

    function strike(person, step) {
      const { total, shown } = step.dice.sum(3, 6);
      const happening = { kind: "spores", routine: "spores", rolls: [shown] };
      return core.coriolis.hurt(person, Math.max(0, total - 10), happening, step);
    }

    addRule("coriolis", {
      conditions: [{ ...core.flagCondition("spores"), shield }],
      hazards: [
        { id: "spores", harmful: true, every: (person) => (breathesSpores(person) ? 2 * core.HOUR : null), strike },
      ],
      traits: [{ id: "filterMask", names: ["Filter mask"] }],
      badges: [{ id: "spores", hazard: "spores", icon: "modules/spores/spores.svg", shown: breathesSpores }],
    });
  }),
);
