import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { databaseFile } from "../database/location";

const SECRET_BYTES = 32;
const OWNER_ONLY = 0o600;

/** Signs the session cookies. It lies beside the database, so that a copy of that lets nobody in. */
export function signingSecret(): string {
  const file = path.join(path.dirname(databaseFile()), "secret");
  const stored = fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim() : "";
  const secret =
    stored.length >= SECRET_BYTES ? stored : randomBytes(SECRET_BYTES).toString("base64url");
  if (secret !== stored) fs.writeFileSync(file, `${secret}\n`, { mode: OWNER_ONLY, flush: true });
  if ((fs.statSync(file).mode & 0o777) !== OWNER_ONLY) fs.chmodSync(file, OWNER_ONLY);
  return secret;
}
