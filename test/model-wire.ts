/** What a scripted model says, whichever format carries it. */
export interface Said {
  text?: string;
  /** An `input` that is a string is sent as it is, so it can be malformed. */
  calls?: { name: string; input?: unknown }[];
  /** `cut` drops the connection, `unfinished` closes it cleanly too soon, and `stall` leaves it open. */
  end?: "truncated" | "declined" | "cut" | "unfinished" | "stall";
  /** Sent within the stream, after the text. */
  error?: { type: string; message: string; code?: string | number };
  usage?: { input: number; output: number } | null;
}

const USAGE = { input: 20, output: 10 };
let callsMade = 0;

const isWhole = ({ end, error }: Said): boolean =>
  !error && (!end || end === "truncated" || end === "declined");
const piecesOf = (text = ""): string[] => text.match(/.{1,24}/gsu) ?? [];
const argumentsOf = (input: unknown = {}): string[] =>
  piecesOf(typeof input === "string" ? input : JSON.stringify(input));

/** The events of OpenAI's Chat Completions. */
export function openAiEvents(said: Said, model: string): string[] {
  const { text, calls = [], end, error, usage = USAGE } = said;
  const head = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model };
  const chunk = (delta: object, reason: string | null = null): object => ({
    ...head,
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  const events = [
    chunk({ role: "assistant", content: "" }),
    ...piecesOf(text).map((content) => chunk({ content })),
    ...calls.flatMap(({ name, input }, index) => [
      chunk({
        tool_calls: [
          { index, id: `call_${++callsMade}`, type: "function", function: { name, arguments: "" } },
        ],
      }),
      ...argumentsOf(input).map((piece) =>
        chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]),
  ];
  if (error) events.push({ error });
  if (isWhole(said)) {
    const usual = calls.length > 0 ? "tool_calls" : "stop";
    events.push(chunk({}, end === "truncated" ? "length" : end ? "content_filter" : usual));
    if (usage) {
      const { input, output } = usage;
      events.push({
        ...head,
        choices: [],
        usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
      });
    }
  }
  return [
    ...events.map((event) => JSON.stringify(event)),
    ...(isWhole(said) ? ["[DONE]"] : []),
  ].map((data) => `data: ${data}\n\n`);
}

/** The events of Anthropic's Messages, which always count tokens. */
export function anthropicEvents(said: Said, model: string): string[] {
  const { text, calls = [], end, error, usage = USAGE } = said;
  const event = (type: string, rest: object = {}): string =>
    `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;
  const blocks = [
    ...(text
      ? [
          {
            start: { type: "text", text: "" },
            deltas: piecesOf(text).map((piece) => ({ type: "text_delta", text: piece })),
          },
        ]
      : []),
    ...calls.map(({ name, input }) => ({
      start: { type: "tool_use", id: `toolu_${++callsMade}`, name, input: {} },
      deltas: argumentsOf(input).map((piece) => ({
        type: "input_json_delta",
        partial_json: piece,
      })),
    })),
  ];
  if (error && blocks.length === 0) return [event("error", { error })];
  const message = {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
  };
  const events = [
    event("message_start", {
      message: { ...message, usage: { input_tokens: usage?.input ?? 0, output_tokens: 0 } },
    }),
    event("ping"),
    ...blocks.flatMap(({ start, deltas }, index) => [
      event("content_block_start", { index, content_block: start }),
      ...deltas.map((delta) => event("content_block_delta", { index, delta })),
      event("content_block_stop", { index }),
    ]),
  ];
  if (!isWhole(said)) return error ? [...events, event("error", { error })] : events;
  const usual = calls.length > 0 ? "tool_use" : "end_turn";
  const delta = {
    stop_reason: end === "truncated" ? "max_tokens" : end ? "refusal" : usual,
    stop_sequence: null,
  };
  return [
    ...events,
    event("message_delta", { delta, usage: { output_tokens: usage?.output ?? 0 } }),
    event("message_stop"),
  ];
}
