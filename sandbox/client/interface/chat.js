// The chat log (SOURCES.md, 6): a message is drawn again when it is updated. The log scrolls down once for each new
// message, and does not follow one that grows later.
import { button, element } from "../apps/frame.js";

const log = () => document.querySelector("#chat-log");
const shown = (message) => log().querySelector(`[data-message-id="${message.id}"]`);

const scrollDown = () => (log().scrollTop = log().scrollHeight);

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
}

export function drawChat() {
  const clear = () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  if (game.user.isGM) log().after(button("Clear chat", clear, { id: "clear-chat" }));
  game.messages.forEach(drawMessage);
  scrollDown();
  Hooks.on("createChatMessage", (message) => {
    drawMessage(message);
    if (message.visible) scrollDown();
  });
  Hooks.on("updateChatMessage", drawMessage);
  Hooks.on("deleteChatMessage", (message) => shown(message)?.remove());
}
