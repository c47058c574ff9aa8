import { readSpanAhead } from "../app/clock/commands.js";
import { asTimeBegins } from "../app/clock/pass.js";
import { isPartyMember } from "../app/presence/party.js";
import { peopleInPlay } from "../app/presence/standing.js";
import { shiftsAhead } from "../app/schedules/ahead.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { forecasting, type Outlook } from "../core/forecast.js";

const SLICE_MS = 12;

/** Unlike a timer, a message is not slowed in a background tab or after a few repeats. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Lets the window breathe while it works. Resolves to nothing if `signal` is aborted. */
export async function inSlices<T>(running: Generator<undefined, T>, signal?: AbortSignal): Promise<T | undefined> {
  while (!signal?.aborted) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const next = running.next();
      if (next.done) return next.value;
    }
    await breathe();
  }
  return undefined;
}

/**
 * The outlook over a span, as typed or in seconds, for the party and everyone else with a clock running. It
 * works in short slices, and resolves to nothing if `signal` is aborted.
 */
export async function outlookFor(now: Snapshot, span: unknown, signal?: AbortSignal): Promise<Outlook[]> {
  const snapshot = asTimeBegins(now);
  const seconds = readSpanAhead(snapshot, span);
  // Players never see what is coming: theirs is the outlook if things stay as they are.
  const shifts = game.user.isGM ? shiftsAhead(snapshot, seconds) : [];
  const people = peopleInPlay(snapshot).filter(
    ({ uuid, timers }) =>
      timers.length > 0 || isPartyMember(snapshot, uuid) || shifts.some((shift) => uuid in shift.people),
  );
  return (await inSlices(forecasting({ ...snapshot.world, people }, seconds, { ...snapshot, shifts }), signal)) ?? [];
}
