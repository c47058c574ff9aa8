// The chat log (SOURCES.md, 6): a message is drawn again when it is updated.
import { button, element } from "../apps/frame.js";

const log = () => document.querySelector("#chat-log");
const shown = (message) => log().querySelector(`[data-message-id="${message.id}"]`);

/** Keeps the newest message in sight, unless the user is busy with an older one. */
const following = new ResizeObserver(
  () => log().querySelector(":scope > :not(:last-child) :focus") ?? (log().scrollTop = log().scrollHeight),
);

function drawMessage(message) {
  if (!message.visible) return shown(message)?.remove();
  const html = element(
    "li",
    { className: `chat-message message${message.whisper.length ? " whisper" : ""}` },
    element(
      "header",
      { className: "message-header" },
      message.speaker.alias ?? message.author.name,
      message.whisper.length > 0 && element("small", {}, "whisper"),
    ),
    element("div", { className: "message-content", innerHTML: message.content }),
  );
  html.dataset.messageId = message.id;
  Hooks.callAll("renderChatMessageHTML", message, html, undefined);
  if (shown(message)) shown(message).replaceWith(html);
  else log().append(html);
  following.observe(html);
  following.observe(log());
}

export function drawChat() {
  const clear = () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  if (game.user.isGM) log().after(button("Clear chat", clear, { id: "clear-chat" }));
  game.messages.forEach(drawMessage);
  Hooks.on("createChatMessage", drawMessage);
  Hooks.on("updateChatMessage", drawMessage);
  Hooks.on("deleteChatMessage", (message) => shown(message)?.remove());
}
