import WebSocket from "ws";
import { z } from "zod";
import { redactComplaint } from "../secret/redact";
import { explainRefusal } from "./explain-refusal";
import { GatewayError, refusalSchema } from "./gateway-error";

const GREETING_MS = 15_000;
const ANSWER_MS = 60_000;
const MAX_FRAME_BYTES = 25 * 1024 * 1024;
const MAX_QUOTED = 400;

const challengeSchema = z.object({ nonce: z.string(), ts: z.number() });
export type Challenge = z.infer<typeof challengeSchema>;

const frameSchema = z.union([
  z.object({ event: z.literal("connect.challenge"), payload: challengeSchema }),
  z.object({ id: z.string(), ok: z.literal(true), payload: z.unknown().optional() }),
  z.object({ id: z.string(), ok: z.literal(false), error: refusalSchema }),
]);
type Frame = z.infer<typeof frameSchema>;

export interface Socket {
  challenge: Challenge;
  call<T>(method: string, params: object, reply: z.ZodType<T>): Promise<T>;
  close(): void;
}

/** Resolves once the gateway has sent its challenge. `secrets` are kept out of every message. */
export async function openSocket(address: string, secrets: readonly string[]): Promise<Socket> {
  const socket = new WebSocket(address, { followRedirects: false, maxPayload: MAX_FRAME_BYTES });
  const waiting = new Map<string, (outcome: Frame | GatewayError) => void>();
  let ended: GatewayError | null = null;
  let calls = 0;

  const quote = (text: string) => redactComplaint(text, secrets).slice(0, MAX_QUOTED);
  function end(cause: string, remedy: string): void {
    ended ??= new GatewayError("unavailable", `The gateway at ${address} ${cause}`, remedy);
    for (const settle of waiting.values()) settle(ended);
    socket.terminate();
  }
  function answerTo(id: string, limitMs: number): Promise<Frame> {
    if (ended) return Promise.reject(ended);
    return new Promise((resolve, reject) => {
      const silent = () => end(`did not answer within ${limitMs / 1000} s.`, CHECK_RUNNING);
      const timer = setTimeout(silent, limitMs);
      waiting.set(id, (outcome) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (outcome instanceof GatewayError) reject(outcome);
        else resolve(outcome);
      });
    });
  }

  socket.on("message", (data) => {
    const frame = frameIn(String(data));
    if (frame) waiting.get("id" in frame ? frame.id : frame.event)?.(frame);
  });
  socket.on("close", () => end("closed the connection.", CHECK_RUNNING));
  socket.on("error", (error: NodeJS.ErrnoException) =>
    end(`cannot be reached: ${quote(describe(error))}.`, CHECK_RUNNING),
  );
  socket.on("unexpected-response", (_, { statusCode = 0 }) => {
    const what =
      Math.floor(statusCode / 100) === 3
        ? "a redirect, which Muster does not follow"
        : `HTTP ${statusCode}`;
    end(`answered with ${what}.`, "Give the address of the gateway's own WebSocket.");
  });

  const greeting = await answerTo("connect.challenge", GREETING_MS);
  if (!("event" in greeting)) throw notUnderstood(address, "connect");
  return {
    challenge: greeting.payload,
    async call(method, params, reply) {
      const id = String(++calls);
      const answer = answerTo(id, ANSWER_MS);
      if (!ended) socket.send(JSON.stringify({ type: "req", id, method, params }));
      const frame = await answer;
      if ("error" in frame) {
        throw explainRefusal(address, method, {
          ...frame.error,
          message: quote(frame.error.message),
        });
      }
      const parsed = reply.safeParse(frame.payload);
      if (!parsed.success) throw notUnderstood(address, method);
      return parsed.data;
    },
    close: () => end("is no longer connected.", "Try again."),
  };
}

const CHECK_RUNNING =
  "Check that it is running, with `openclaw gateway status`, and that the target's address is right.";

/** Null for the many events that are no concern of Muster's. */
function frameIn(text: string): Frame | null {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

function describe({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ECONNREFUSED") return "nothing listens there";
  if (code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") return "it sent a message of more than 25 MB";
  return message || (code ?? "the connection failed");
}

function notUnderstood(address: string, method: string): GatewayError {
  return new GatewayError(
    "unreadable",
    `The gateway at ${address} answered \`${method}\` in a way that Muster does not understand.`,
    "Check that it is an OpenClaw gateway, and that OpenClaw and Muster are both up to date.",
  );
}
