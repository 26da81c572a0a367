import { z } from "zod";
import {
  type Address,
  PLACEHOLDER,
  type ServerInput,
  serverInputSchema,
} from "@/lib/catalog/mcp-server";
import { fail, ok, type Result } from "@/lib/result";
import { db, transaction } from "../database/client";
import { storeSecret } from "../secret/stored-secret";
import { defineUseCase } from "../use-case";
import { discoverTools } from "./discover-tools";
import { checkRevision, readEntries, writeEntry } from "./entries";
import { serverCapabilities } from "./server-capabilities";
import type { StoredServer } from "./stored-server";

/** Adds a server, or with `revision` changes one. Nothing is stored unless it lists its tools. */
export const saveServer = defineUseCase({
  permission: "administer",
  input: serverInputSchema.extend({ revision: z.int().min(0).default(0) }),
  async run(actor, { revision, ...input }) {
    const { name, address, dataSource } = input;
    const current = await checkRevision(db(), "server", name, revision);
    if (!current.ok) return current;
    const [before] = await readEntries(db(), "server", name);
    const secrets = storeSecrets(input, before?.content);
    if (!secrets.ok) return secrets;
    const found = await discoverTools({ address, secrets: secrets.value }, actor);
    if (!found.ok) return found;

    const content = { address, secrets: secrets.value, dataSource, ...found.value };
    const entry = { name, revision, content };
    const saved = await transaction((tx) => writeEntry(tx, actor, "server", entry));
    if (!saved.ok) return saved;
    const tools = serverCapabilities(entry, []).map(({ id, description }) => ({ id, description }));
    return ok({ ...saved.value, tools });
  },
});

function storeSecrets(
  { address, secrets }: ServerInput,
  before: StoredServer | undefined,
): Result<StoredServer["secrets"]> {
  const texts = address.transport === "http" ? [address.url] : address.args;
  for (const [, name] of texts.flatMap((text) => [...text.matchAll(PLACEHOLDER)])) {
    if (secrets.some((secret) => secret.name === name)) continue;
    return fail(
      "invalid",
      `No secret is called \`${name}\`.`,
      "Add it, or take out its placeholder.",
    );
  }
  const kept = before && receiverOf(before.address) === receiverOf(address) ? before.secrets : [];
  const stored: StoredServer["secrets"] = [];
  for (const { name, secret } of secrets) {
    if (stored.some((one) => one.name === name)) {
      return fail("invalid", `Two secrets are called \`${name}\`.`, "Remove one.");
    }
    const old = kept.find((one) => one.name === name);
    const next = secret ? storeSecret(secret) : old && ok(old.secret);
    if (!next) {
      const message = `\`${name}\` has no stored value for this address or command.`;
      return fail("invalid", message, "Enter it again.");
    }
    if (!next.ok) return next;
    stored.push({ name, secret: next.value });
  }
  return ok(stored);
}

/** A stored secret goes only to whom it was given for. */
function receiverOf(address: Address): string {
  return address.transport === "http"
    ? new URL(address.url).origin
    : JSON.stringify([address.command, address.args]);
}
