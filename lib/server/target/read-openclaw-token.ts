import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import { expandPath } from "./read-folder";

const settingsSchema = z.object({
  gateway: z.object({
    auth: z.object({
      token: z.union([z.string(), z.object({ source: z.literal("env"), id: z.string() })]),
    }),
  }),
});

/** The token in the user's own OpenClaw settings: as written, or from a variable that they name. */
export async function readOpenClawToken(): Promise<Result<string | null>> {
  const file = settingsFile();
  if (!fs.existsSync(file)) return ok(null);
  const { default: json5 } = await import("json5");
  let settings: unknown;
  try {
    settings = json5.parse(fs.readFileSync(file, "utf8"));
  } catch {
    // The parser's complaint could quote part of a secret.
    return fail(
      "unreadable",
      `The gateway's token cannot be read from \`${file}\`.`,
      `Mend that file, or set \`${TOKEN_VARIABLE}\`.`,
    );
  }
  const token = settingsSchema.safeParse(settings).data?.gateway.auth.token ?? "";
  const value =
    typeof token === "string"
      ? token.replace(/\$\{([A-Z_][A-Z\d_]*)\}/g, (_, name) => process.env[name] ?? "")
      : process.env[token.id];
  return ok(value?.trim() || null);
}

function settingsFile(): string {
  const { OPENCLAW_CONFIG_PATH, OPENCLAW_STATE_DIR, OPENCLAW_HOME } = process.env;
  const state = OPENCLAW_STATE_DIR || path.join(OPENCLAW_HOME || os.homedir(), ".openclaw");
  return expandPath(OPENCLAW_CONFIG_PATH || path.join(state, "openclaw.json"));
}
