import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { summariseSecret } from "../secret/stored-secret";
import { defineUseCase } from "../use-case";
import { findEntry } from "./entries";

/** How a server is reached. Of its secrets it gives only the names. */
export const getServer = defineUseCase({
  permission: "administer",
  input: z.object({ name: z.string() }),
  async run(_actor, { name }) {
    const server = await findEntry(db(), "server", name);
    if (!server.ok) return server;
    const { revision, content } = server.value;
    const { address, dataSource, problem } = content;
    const secrets = content.secrets.map((one) => ({
      name: one.name,
      ...summariseSecret(one.secret),
    }));
    return ok({ name, revision, address, dataSource, problem, secrets });
  },
});
