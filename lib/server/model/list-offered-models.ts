import { z } from "zod";
import { modelFault } from "@/lib/models/faults";
import { parseJson } from "@/lib/models/find-json";
import { baseOf } from "@/lib/models/read-address";
import { fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { redact } from "../secret/redact";
import { defineUseCase } from "../use-case";
import { type Connection, connectTo } from "./connection";
import { endpointInputSchema, resolveEndpoint } from "./endpoint-input";
import { failureOf } from "./failed-call";
import { type Model, modelOf } from "./model";

const LONGEST_WAIT_SECONDS = 15;

const entries = z.array(z.object({ id: z.string() }));
// Ollama with no models answers null, and some servers a bare list.
const listingSchema = z.union([
  entries,
  z.object({ data: entries.nullable() }).transform(({ data }) => data ?? []),
]);

const NO_LIST = fail(
  "unavailable",
  "Nothing at that address gives a list of models.",
  "Check the address, or type the model's id.",
);

/** The ids of the models that an endpoint says it has. */
export const listOfferedModels = defineUseCase({
  permission: "administer",
  input: endpointInputSchema.omit({ modelId: true, timeoutSeconds: true }),
  async run(_, input) {
    const endpoint = await resolveEndpoint(db(), {
      ...input,
      modelId: "",
      timeoutSeconds: LONGEST_WAIT_SECONDS,
    });
    if (!endpoint.ok) return endpoint;
    const model = modelOf(endpoint.value);
    const connection = connectTo(model);
    if ("fault" in connection)
      return fail("unavailable", connection.fault.message, connection.fault.remedy);
    return fetchListing(model, connection).catch((error: unknown) => {
      const { mishap, detail } = failureOf(error, connection.secrets);
      const { message, cause } = modelFault(mishap, detail);
      if (cause === "wrong-address" || cause === "timeout") return NO_LIST;
      return fail("unavailable", message, "Check the address and the key, or type the model's id.");
    });
  },
});

async function fetchListing(
  { provider, address }: Model,
  { key, secrets, fetch }: Connection,
): Promise<Result<string[]>> {
  const response = await (provider === "anthropic"
    ? fetch(`${baseOf(address)}/models?limit=1000`, {
        headers: { "x-api-key": key ?? "", "anthropic-version": "2023-06-01" },
      })
    : fetch(`${baseOf(address)}/models`, {
        headers: key ? { authorization: `Bearer ${key}` } : {},
      }));
  const listing = listingSchema.safeParse(parseJson(await response.text()));
  if (!listing.success) return NO_LIST;
  return ok([...new Set(listing.data.map(({ id }) => redact(id, secrets)))].sort());
}
