import { hkdfSync, randomBytes, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { databaseFile } from "../database/location";

export const SEALING_VARIABLE = "MUSTER_SEALING_KEY";
export const SEALING_FILE = "sealing.key";
const SHORTEST = 32;

const sealingFile = (): string => path.join(path.dirname(databaseFile()), SEALING_FILE);

/** The variable's key, then the file's, so that setting the variable later loses nothing. */
export function readSealingKeys(): Buffer[] {
  return [process.env[SEALING_VARIABLE]?.trim(), readFile()].flatMap((text) =>
    text ? [derive(text)] : [],
  );
}

/** The key to seal with. The file is made when it is first needed. */
export function ensureSealingKey(): Result<Buffer> {
  const given = process.env[SEALING_VARIABLE]?.trim();
  if (given && given.length < SHORTEST) {
    return fail(
      "unavailable",
      `\`${SEALING_VARIABLE}\` is shorter than ${SHORTEST} characters.`,
      "Set it to the output of `openssl rand -base64 32`, and restart Muster.",
    );
  }
  const text = given || readFile() || createFile();
  if (text) return ok(derive(text));
  return fail(
    "unavailable",
    `The file \`${SEALING_FILE}\` in the studio's folder is empty, or cannot be read or made.`,
    `Restore or delete it, or set \`${SEALING_VARIABLE}\`.`,
  );
}

function derive(text: string): Buffer {
  return Buffer.from(hkdfSync("sha256", text, "", "muster sealed secrets", 32));
}

function readFile(): string | null {
  try {
    return fs.readFileSync(sealingFile(), "utf8").trim();
  } catch {
    return null;
  }
}

/** A link never replaces a file, so two processes that race here agree on one whole key. */
function createFile(): string | null {
  const temporary = `${sealingFile()}.${randomUUID()}`;
  try {
    fs.writeFileSync(temporary, `${randomBytes(32).toString("base64")}\n`, {
      mode: 0o600,
      flush: true,
    });
    fs.linkSync(temporary, sealingFile());
  } catch {
    // Either the other process won, or there is no file and the caller says so.
  } finally {
    fs.rmSync(temporary, { force: true });
  }
  return readFile();
}
