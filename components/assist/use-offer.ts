import { useEffect, useRef, useState } from "react";
import type { Subject } from "@/lib/assist/subject";
import type { AssistMessage, Outcome, Task } from "@/lib/assist/task";
import { readStream } from "../tests/read-stream";

export interface Attempt {
  model: string;
  /** What the model has written so far. */
  written: string;
  /** Null while it writes. */
  outcome: Outcome | null;
}

interface Offering {
  attempt: Attempt | null;
  start(subject: Subject, task: Task): Promise<void>;
  stop(): void;
}

/** One attempt at a time. Whoever leaves stops it, and so stops paying for it. */
export function useOffer(slug = ""): Offering {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  function receive(messages: AssistMessage[]): void {
    setAttempt((before) => before && messages.reduce(advance, before));
  }
  function end(message: string): void {
    receive([{ type: "done", outcome: { kind: "none", message, remedy: "" } }]);
  }
  return {
    attempt,
    async start(subject, task) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      setAttempt({ model: "The model", written: "", outcome: null });
      const url = `/api/assist?slug=${encodeURIComponent(slug)}`;
      const problem = await readStream(url, { subject, task }, receive, signal);
      if (problem && !signal.aborted) end(problem);
    },
    stop() {
      running.current?.abort();
      end("You stopped it.");
    },
  };
}

function advance(attempt: Attempt, message: AssistMessage): Attempt {
  switch (message.type) {
    case "start":
      return { ...attempt, model: message.model };
    case "delta":
      return { ...attempt, written: attempt.written + message.text };
    case "done":
      return { ...attempt, outcome: message.outcome };
  }
}
