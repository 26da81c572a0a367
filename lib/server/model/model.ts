import { z } from "zod";
import { modelLabel, PROVIDERS, type Provider } from "@/lib/models/endpoint";
import { ok, type Result } from "@/lib/result";
import { revealSecret, type StoredSecret, storedSecretSchema } from "../secret/stored-secret";

export interface Model {
  /** `provider/model id`, which is safe to store and show. */
  label: string;
  provider: Provider;
  address: string;
  modelId: string;
  /** The longest silence, before the reply or within it. */
  timeoutMs: number;
  /** A function, so that printing or serialising a model shows no key. Null where it has none. */
  key(): Result<string | null>;
}

/** As a `ModelEndpoint` row holds it. */
export interface StoredEndpoint {
  provider: string;
  address: string;
  modelId: string;
  timeoutSeconds: number;
  key: string | null;
}

const providerSchema = z.enum(PROVIDERS);

export function modelOf(endpoint: StoredEndpoint): Model {
  const secret = secretOf(endpoint);
  return {
    label: modelLabel(endpoint),
    provider: providerSchema.parse(endpoint.provider),
    address: endpoint.address,
    modelId: endpoint.modelId,
    timeoutMs: endpoint.timeoutSeconds * 1000,
    key: () => (secret ? revealSecret(secret) : ok(null)),
  };
}

export function secretOf({ key }: Pick<StoredEndpoint, "key">): StoredSecret | null {
  return key === null ? null : storedSecretSchema.parse(JSON.parse(key));
}
