import type { Fault } from "@/lib/behaviour/fault";

export const MODELS_PAGE = "/settings/models";
const SETTINGS = "Settings › Models";
const LATER = "Run it again in a while.";

/** Each way in which a call to a model fails: its area, its cause, what happened and the remedy. */
const FAULTS = {
  noModel: [
    "configuration",
    "no-model",
    "This studio has no default model.",
    `An owner can set one in ${SETTINGS}.`,
  ],
  badKey: [
    "configuration",
    "no-key",
    "The key has a character that a request cannot carry.",
    `Enter it again in ${SETTINGS}.`,
  ],
  unauthorised: [
    "configuration",
    "unauthorised",
    "The provider did not accept the key.",
    `Check the key in ${SETTINGS}.`,
  ],
  keyWanted: [
    "configuration",
    "unauthorised",
    "The provider wants a key, and none is set.",
    `Add one in ${SETTINGS}.`,
  ],
  forbidden: [
    "configuration",
    "refused",
    "The provider does not allow this request.",
    "Check that the key's account may use this model, from where Muster runs.",
  ],
  quota: [
    "configuration",
    "out-of-quota",
    "The account's credit or quota is used up.",
    "Waiting will not help: add credit or raise the limit with the provider.",
  ],
  unknownModel: [
    "configuration",
    "unknown-model",
    "The provider does not have this model.",
    `Choose one that it lists in ${SETTINGS}.`,
  ],
  wrongAddress: [
    "configuration",
    "wrong-address",
    "What answers at that address is not a model's API.",
    `Check the address in ${SETTINGS}. Most end in \`/v1\`.`,
  ],
  notStreamed: [
    "configuration",
    "wrong-address",
    "The endpoint answered in one piece when asked for a stream.",
    `Check the address in ${SETTINGS}, and that the server and any proxy allow streaming.`,
  ],
  redirected: [
    "configuration",
    "wrong-address",
    "The endpoint redirected elsewhere, and Muster sends nothing to an address that an owner did not set.",
    `Set the final address in ${SETTINGS}.`,
  ],
  noTools: [
    "configuration",
    "refused",
    "This model, as it is served, cannot call tools.",
    "Choose one that can. llama.cpp needs `--jinja`, and vLLM `--enable-auto-tool-choice`.",
  ],
  toolsDropped: [
    "configuration",
    "refused",
    "The model was never shown its tools: the server's chat template leaves them out.",
    "Serve a model that takes tools, or give llama.cpp a `--chat-template-file` that has them.",
  ],
  rejected: [
    "configuration",
    "refused",
    "The provider rejected the request.",
    `Check the provider and the model in ${SETTINGS}.`,
  ],
  overflow: [
    "configuration",
    "context-overflow",
    "The prompt, tools and input are more than the model can take at once.",
    "Use a shorter input, or a model with a larger context window or token allowance.",
  ],
  crowded: [
    "configuration",
    "context-overflow",
    "The server ran out of context, which it shares among the requests that it answers at once.",
    "Run fewer cases at once, or start llama.cpp with a larger `--ctx-size`.",
  ],
  unreachable: [
    "configuration",
    "unreachable",
    "The endpoint could not be reached.",
    `Check that it is running, and check the address in ${SETTINGS}.`,
  ],
  untrusted: [
    "configuration",
    "unreachable",
    "No secure connection could be made to the endpoint.",
    "Check whether it takes `http` or `https`. For a private certificate, set `NODE_EXTRA_CA_CERTS`.",
  ],
  rateLimited: ["runtime", "rate-limited", "The provider is limiting the rate of requests.", LATER],
  overloaded: ["runtime", "overloaded", "The provider is overloaded or not ready.", LATER],
  serverError: ["runtime", "overloaded", "The provider had an error of its own.", LATER],
  providerTimeout: ["runtime", "timeout", "The provider timed out waiting for the model.", LATER],
  noReply: [
    "runtime",
    "timeout",
    "The model did not begin to answer within the time-out.",
    `Run it again, or raise the time-out in ${SETTINGS}.`,
  ],
  stalled: [
    "runtime",
    "timeout",
    "The model fell silent part-way, for longer than the time-out.",
    `Run it again, or raise the time-out in ${SETTINGS}.`,
  ],
  endless: [
    "runtime",
    "timeout",
    "The model's reply went on for longer than Muster waits.",
    "Run it again, or choose a faster model.",
  ],
  cut: [
    "runtime",
    "cut-stream",
    "The connection ended before the model had finished.",
    "Run it again. If it recurs, check any proxy between Muster and the model.",
  ],
  truncated: [
    "runtime",
    "truncated",
    "The reply was cut short at the limit on its length.",
    "Ask for a shorter answer, or give the model a higher limit or a larger context window.",
  ],
  declined: [
    "runtime",
    "declined",
    "The model or the provider's content filter declined to answer.",
    "Reword the input, or use another model.",
  ],
  garbled: [
    "runtime",
    "bad-reply",
    "The endpoint sent a reply that cannot be read.",
    `Check that the right provider is chosen in ${SETTINGS}.`,
  ],
  unparsed: [
    "runtime",
    "bad-reply",
    "The server could not read what the model wrote, which is most often a malformed tool call.",
    "Run it again, or use a more capable model.",
  ],
  tooLarge: [
    "runtime",
    "bad-reply",
    "The reply was larger than Muster reads.",
    "Run it again, or use another model.",
  ],
  wrongShape: [
    "runtime",
    "bad-reply",
    "The model's reply was not in the form that was asked for.",
    "Try again, or use a more capable model.",
  ],
  stepLimit: [
    "runtime",
    "step-limit",
    "The model was still calling tools at the limit on steps.",
    "Read the transcript for a call that it repeats, and run it again.",
  ],
  toolDown: [
    "test-chain",
    "tool-unavailable",
    "A tool could not be reached.",
    "Check it in the catalog, and run this again.",
  ],
  cancelled: ["runtime", "cancelled", "The run was cancelled.", "Run it again when you are ready."],
} satisfies Record<string, [Fault["area"], Fault["cause"], string, string]>;
export type Mishap = keyof typeof FAULTS;

export function modelFault(mishap: Mishap, detail?: string): Fault {
  const [area, cause, message, remedy] = FAULTS[mishap];
  return { area, cause, message: detail ? `${message} ${detail}` : message, remedy };
}

export const NO_MODEL = modelFault("noModel");

/** For the settings page itself, which has no need to send anyone to it. */
export function withinSettings(fault: Fault): Fault {
  return { ...fault, remedy: fault.remedy.replace(` in ${SETTINGS}`, "") };
}
