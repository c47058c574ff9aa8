// SOURCES.md, 9. Keys do nothing while a field, or a button in a form, has the focus (types: KeyboardManager#hasFocus).
const actions = [];
let closed = false;

/** Core's own bindings cycle tokens and pan, and the browser's default is then prevented. */
const CORE_KEYS = /^(Tab|Arrow)/;
const FOCUSED = 'input, select, textarea, form button, [data-keyboard-focus="true"], [data-keyboard-focus=""]';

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
    if (event.target.matches?.(FOCUSED)) return;
    if (event.code === "Space") {
      event.preventDefault();
      return game.togglePause();
    }
    // The sandbox's own sidebar stands in for parts of Foundry that can be reached in other ways.
    if (CORE_KEYS.test(event.code) && event.target.closest?.(".application, .window-app, .chat-message"))
      return event.preventDefault();
    const pressed = ({ key, modifiers = [] }) =>
      key === event.code && Object.entries(MODIFIERS).every(([name, flag]) => modifiers.includes(name) === event[flag]);
    const allowed = actions.filter(
      ({ editable = [], restricted }) => editable.some(pressed) && (!restricted || game.user.isGM),
    );
    if (allowed.some(({ onDown }) => onDown({ event }))) event.preventDefault();
  });
}
