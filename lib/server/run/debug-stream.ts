/** Nothing is called until this is, and it stops when the signal aborts. */
export type StreamedRun<Message> = (
  send: (message: Message) => void,
  signal: AbortSignal,
) => Promise<void>;

/** A run as JSON Lines. A reader who leaves stops the run, and so stops paying for it. */
export function debugStream<Message>(
  run: StreamedRun<Message>,
  signal: AbortSignal,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const left = new AbortController();
  const stopped = AbortSignal.any([signal, left.signal]);
  return new ReadableStream({
    async start(controller) {
      await run((message) => {
        if (!stopped.aborted) controller.enqueue(encoder.encode(`${JSON.stringify(message)}\n`));
      }, stopped);
      if (!left.signal.aborted) controller.close();
    },
    cancel: () => left.abort(),
  });
}
