// api-facts 9. Keys do nothing while the user types in a field.
const actions = [];
let closed = false;

const MODIFIERS = { Shift: "shiftKey", Alt: "altKey", Control: "ctrlKey" };

export const keybindings = {
  register(_namespace, _action, config) {
    if (closed) throw new Error("You cannot register a Keybinding after the init hook");
    actions.push(config);
  },
};

export function activateKeybindings() {
  closed = true;
  addEventListener("keydown", (event) => {
    if (event.target.matches?.("input, select, textarea")) return;
    const pressed = ({ key, modifiers = [] }) =>
      key === event.code && Object.entries(MODIFIERS).every(([name, flag]) => modifiers.includes(name) === event[flag]);
    const allowed = actions.filter(
      ({ editable = [], restricted }) => editable.some(pressed) && (!restricted || game.user.isGM),
    );
    if (allowed.some(({ onDown }) => onDown({ event }))) event.preventDefault();
  });
}
