import { z } from "zod";
import { baseOf } from "@/lib/models/read-address";
import type { Connection } from "./connection";
import type { Model } from "./model";
import type { Reply } from "./stream-reply";

const PROBE = "muster_probe";
const LONGEST_WAIT_MS = 5000;

const renderedSchema = z.object({ prompt: z.string() });

/**
 * llama.cpp takes tools that the model's chat template has no place for, and says nothing. An agent
 * would then be blamed for not calling them, so the server is asked what its model gets to see.
 * Where it does not tell, the answer is no.
 */
export async function dropsTools(
  { provider, address, modelId }: Model,
  { key, fetch }: Connection,
  { server, failure }: Reply,
  signal: AbortSignal,
): Promise<boolean> {
  if (failure && failure.mishap !== "truncated") return false;
  if (provider !== "llama.cpp" && server !== "llama.cpp") return false;
  const probe = { name: PROBE, description: "", parameters: { type: "object", properties: {} } };
  try {
    const response = await fetch(`${baseOf(address).replace(/\/v1$/, "")}/apply-template`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({
        model: modelId,
        messages: [
          { role: "system", content: "Be brief." },
          { role: "user", content: "Hello." },
        ],
        tools: [{ type: "function", function: probe }],
      }),
      signal: AbortSignal.any([signal, AbortSignal.timeout(LONGEST_WAIT_MS)]),
    });
    return !renderedSchema.parse(await response.json()).prompt.includes(PROBE);
  } catch {
    return false;
  }
}
