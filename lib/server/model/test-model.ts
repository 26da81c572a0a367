import type { Fault } from "@/lib/behaviour/fault";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { converse } from "./converse";
import { endpointInputSchema, resolveEndpoint } from "./endpoint-input";
import { type Model, modelOf } from "./model";
import type { RunTool } from "./run-tool";

/** Room for a model that thinks first, at the cost of a cent or two. */
const MAX_OUTPUT_TOKENS = 1024;
const LONGEST_QUOTE = 200;

export type ConnectionReport =
  | { fault: Fault }
  | {
      fault: null;
      answer: string;
      ms: number;
      countsTokens: boolean;
      /** `ignored` is a model that was offered a tool, and made no sound call to it. */
      tools: "called" | "ignored" | Fault;
    };

const CLOCK: RunTool = {
  id: "get_time",
  description: "Gives the time now in a city.",
  inputSchema: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
  canned: true,
  call: async () => ({ output: { time: "09:41" }, isError: false }),
};

/** Tries a model, saved or not, as a run would: first with no tools, then with one. */
export const testModel = defineUseCase({
  permission: "administer",
  input: endpointInputSchema,
  async run(_, input) {
    const endpoint = await resolveEndpoint(db(), input);
    return endpoint.ok ? ok(await tryModel(modelOf(endpoint.value))) : endpoint;
  },
});

async function tryModel(model: Model): Promise<ConnectionReport> {
  const { transcript, fault } = await converse(model, {
    system: "You are being tested. Be brief.",
    input: "Reply with the word: ready",
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    maxSteps: 2,
  });
  // A long-winded model has still answered.
  if (fault && fault.cause !== "truncated") return { fault };
  return {
    fault: null,
    answer: transcript.answer.trim().slice(0, LONGEST_QUOTE),
    ms: transcript.ms,
    countsTokens: !transcript.tokensAreEstimated,
    tools: await tryTools(model),
  };
}

async function tryTools(model: Model): Promise<"called" | "ignored" | Fault> {
  const { transcript, fault } = await converse(model, {
    system: "Use the tools that you are given. Be brief.",
    input: `What time is it in Lisbon? Call ${CLOCK.id} to find out.`,
    tools: [CLOCK],
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    maxSteps: 2,
  });
  if (fault && fault.cause !== "step-limit" && fault.cause !== "truncated") return fault;
  return transcript.turns.some((turn) => turn.type === "tool" && !turn.isError)
    ? "called"
    : "ignored";
}
