import { readSpanAhead } from "../app/clock/commands.js";
import { courseAhead, type WhatIf } from "../app/clock/what-if.js";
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
export async function outlookFor(
  snapshot: Snapshot,
  span: unknown,
  whatIf: WhatIf,
  signal?: AbortSignal,
): Promise<Outlook[]> {
  const seconds = readSpanAhead(snapshot, span);
  // Players never see what is coming.
  const { world, shifts } = courseAhead(snapshot, seconds, { ...whatIf, unscheduled: !game.user.isGM });
  return (await inSlices(forecasting(world, seconds, { ...snapshot, shifts }), signal)) ?? [];
}
