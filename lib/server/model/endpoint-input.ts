import { z } from "zod";
import { LONGEST_TIMEOUT_SECONDS, PROVIDERS } from "@/lib/models/endpoint";
import { readAddress } from "@/lib/models/read-address";
import { secretInputSchema } from "@/lib/models/secret-input";
import { fail, ok, type Result } from "@/lib/result";
import { findSecrets } from "@/lib/rules/secrets";
import type { Db } from "../database/client";
import { redact } from "../secret/redact";
import { storeSecret } from "../secret/stored-secret";
import { modelOf, type StoredEndpoint } from "./model";

const LONG_ENOUGH_TO_BE_A_KEY = 16;

export const NO_SUCH_MODEL = fail("not_found", "That model has been removed.", "Reload the page.");

export const endpointInputSchema = z.object({
  /** The saved model that this changes. */
  id: z.string().optional(),
  provider: z.enum(PROVIDERS),
  address: z.string().max(2000),
  modelId: z.string().trim().min(1).max(300),
  timeoutSeconds: z.int().min(1).max(LONGEST_TIMEOUT_SECONDS),
  /** `keep` uses the saved key at the saved address alone. `move` takes it to a new one. */
  key: z.union([z.enum(["none", "keep", "move"]), secretInputSchema]),
});
export type EndpointInput = z.infer<typeof endpointInputSchema>;

/** What an owner typed, as it would be stored. Saving, testing and listing all pass through here. */
export async function resolveEndpoint(
  db: Db,
  { id, ...input }: EndpointInput,
): Promise<Result<StoredEndpoint>> {
  const saved = id === undefined ? null : await db.modelEndpoint.findUnique({ where: { id } });
  if (id !== undefined && !saved) return NO_SUCH_MODEL;
  const address = readAddress(input.address);
  if (!address.ok) return address;
  const key = resolveKey(input.key, address.value, saved);
  if (!key.ok) return key;
  const endpoint = { ...input, address: address.value, key: key.value };
  if (showsKey(endpoint)) {
    return fail(
      "invalid",
      "The address or the model's id holds a key, and those are stored in clear.",
      "Give the key under Key alone.",
    );
  }
  return ok(endpoint);
}

function resolveKey(
  key: EndpointInput["key"],
  address: string,
  saved: StoredEndpoint | null,
): Result<string | null> {
  if (key === "none") return ok(null);
  if (key === "keep" && saved?.key && saved.address !== address) {
    return fail(
      "conflict",
      "The saved key was given for another address, so it was not sent to this one.",
      "Agree to send it there, or give another key.",
    );
  }
  if (key === "keep" || key === "move") return ok(saved?.key ?? null);
  const given =
    "env" in key
      ? key
      : {
          value: key.value
            .trim()
            .replace(/^(["'])(.*)\1$/, "$2")
            .replace(/^Bearer\s+/i, ""),
        };
  if ("value" in given && !/^[!-~]+$/.test(given.value)) {
    return fail(
      "invalid",
      "The key is empty, or has a space or an unusual character in it.",
      "Copy it from the provider again.",
    );
  }
  const stored = storeSecret(given);
  return stored.ok ? ok(JSON.stringify(stored.value)) : stored;
}

function showsKey(endpoint: StoredEndpoint): boolean {
  const shown = `${endpoint.address} ${endpoint.modelId}`;
  const key = modelOf(endpoint).key();
  const own = key.ok && key.value && key.value.length >= LONG_ENOUGH_TO_BE_A_KEY ? [key.value] : [];
  return findSecrets(shown).length > 0 || redact(shown, own) !== shown;
}
