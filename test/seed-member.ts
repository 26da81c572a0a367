import { randomBytes, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { hashPassword, makeSignature } from "better-auth/crypto";
import Database from "better-sqlite3";
import type { Role } from "@/lib/people/roles";
import { SESSION_SECONDS } from "@/lib/server/account/session-cookie";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";

export const PASSWORD = "a password for tests";

let hashed: Promise<string> | undefined;

/**
 * Writes what setting up or accepting an invitation leaves behind, which spares a test two runs of
 * scrypt for each person. The first is the owner who set the studio up. Gives their session cookie.
 */
export async function seedMember(
  data: string,
  { name, email, role }: { name: string; email: string; role: Role },
): Promise<string> {
  hashed ??= hashPassword(PASSWORD);
  const password = await hashed;
  const token = randomBytes(16).toString("hex");
  const createdAt = timeIn(0);
  const times = { createdAt, updatedAt: createdAt };
  const database = new Database(path.join(data, "muster.db"), { fileMustExist: true });

  function insert(table: string, row: Record<string, string>): void {
    const columns = Object.keys(row);
    const values = columns.map((column) => `@${column}`);
    database.prepare(`INSERT INTO ${table} (${columns}) VALUES (${values})`).run(row);
  }

  const write = database.transaction(() => {
    const isFirst = role === "owner" && !database.prepare("SELECT 1 FROM User").get();
    const id = isFirst ? LOCAL_OWNER.id : randomUUID();
    if (isFirst) database.prepare("UPDATE Actor SET name = ? WHERE id = ?").run(name, id);
    else insert("Actor", { id, kind: "person", role, name });
    insert("User", { id, name, email, ...times });
    const own = { id, userId: id, ...times };
    insert("Account", { ...own, accountId: id, providerId: "credential", password });
    insert("Session", { ...own, token, expiresAt: timeIn(SESSION_SECONDS) });
    const detail = JSON.stringify({ name, role });
    insert("AuditEvent", { action: "member.joined", actorId: id, detail, createdAt });
  });
  write.immediate();
  database.close();
  return `${token}.${await makeSignature(token, secretOf(data))}`;
}

/** As Prisma stores a time. */
function timeIn(seconds: number): string {
  return new Date(Date.now() + seconds * 1_000).toISOString().replace("Z", "+00:00");
}

/** The studio makes its own only when it first meets a cookie. */
function secretOf(data: string): string {
  const file = path.join(data, "secret");
  if (!fs.existsSync(file)) fs.writeFileSync(file, randomBytes(32).toString("hex"));
  return fs.readFileSync(file, "utf8").trim();
}
