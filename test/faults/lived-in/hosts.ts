// What a game system or another module can do to the module's writes, without an error.
export const STUBBORN = "Actor.eve";

const HP = "system.hp.value";
const touches = (change, test) => change.patches?.some(test);

const withHp = (alter) => (change) => {
  const altered = ({ uuid, values }) => ({
    uuid,
    values: HP in values ? { ...values, [HP]: alter(values[HP]) } : values,
  });
  return change.patches ? { ...change, patches: change.patches.map(altered) } : change;
};

export const HOSTS = {
  willing: (change) => change,
  // As in Foundry 14, one refusal cancels the whole request.
  refusesOne: (change) =>
    touches(change, ({ uuid }) => uuid === STUBBORN) || change.uuid?.startsWith(STUBBORN) ? null : change,
  refusesIcons: (change) =>
    touches(change, ({ values }) => Object.keys(values).some((path) => /^badges\.(?!defeated)/.test(path)))
      ? null
      : change,
  clamps: withHp((hp) => Math.max(0, hp)),
  alters: withHp((hp) => (hp > 0 ? hp + (hp % 2) : hp)),
};
