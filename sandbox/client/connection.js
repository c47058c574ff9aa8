// This window's line to the server.
const port = parent.sandbox.server.connect(window.name);
const waiting = new Map();
const channels = new Map();
let lastRequest = 0;

const post = (message) => port.postMessage(JSON.stringify(message));

/** Resolves to the first message, the world. Later ones are held until `receive` is given their handlers. */
export const firstMessage = new Promise((resolve) => (port.onmessage = ({ data }) => resolve(hold(JSON.parse(data)))));
const held = [];

function hold(first) {
  port.onmessage = (event) => held.push(event);
  return first;
}

export function receive(handlers) {
  port.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.kind === "socket")
      return channels.get(message.channel)?.forEach((fn) => fn(message.payload, message.sender));
    const answer = waiting.get(message.requestId);
    waiting.delete(message.requestId);
    if (message.kind === "refused") return answer?.({ refusal: message.error });
    const result = handlers[message.kind](message);
    answer?.({ result });
  };
  held.splice(0).forEach(port.onmessage);
}

/** Resolves once this window has applied the operation. */
export async function sendOperation(operation) {
  const { result, refusal } = await new Promise((answer) => {
    waiting.set(++lastRequest, answer);
    post({ kind: "operation", requestId: lastRequest, operation });
  });
  // Thrown here, so that its stack names whoever asked.
  if (refusal) throw new Error(refusal);
  return result;
}

export const sendPause = (paused) => post({ kind: "pause", paused });

export const socket = {
  on: (channel, fn) => channels.set(channel, [...(channels.get(channel) ?? []), fn]),
  off: (channel, fn) =>
    channels.set(
      channel,
      (channels.get(channel) ?? []).filter((each) => each !== fn),
    ),
  emit(channel, payload, { recipients } = {}) {
    // Only a package whose manifest asks for a socket has one (SOURCES.md, 5).
    if (game.modules.get(channel.replace(/^module\./, ""))?.socket)
      post({ kind: "socket", channel, payload, recipients });
  },
};
