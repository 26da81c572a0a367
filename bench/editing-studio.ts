import { randomUUID } from "node:crypto";
import path from "node:path";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { describeFailure, ok, type Result } from "@/lib/result";
import { hashPassword } from "@/lib/server/account/passwords";
import { sessionCookie } from "@/lib/server/account/session-cookie";
import { startSession } from "@/lib/server/account/sessions";
import { closeDatabase, db, transaction } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { insertDesign } from "@/lib/server/design/insert-design";
import { templateTeam } from "@/lib/team/templates/templates";
import { contentFrom } from "@/test/definition";
import { lineOf } from "./editing-person";

const MIGRATIONS = path.join(import.meta.dirname, "../prisma/migrations");
const PASSWORD = "a password for the bench";

/** Fills a data folder with drafts that have a line for each editor, and gives the editors' cookies. */
export async function prepareStudio(
  data: string,
  drafts: ReadonlyMap<string, DesignKind>,
  editors: number,
): Promise<string[]> {
  must(openStudio(data, MIGRATIONS));
  const notes = Array.from({ length: editors }, (_, person) => lineOf(person)).join("\n");
  for (const [slug, kind] of drafts) {
    const content = contentOf(kind, slug, `${notes}\nThat is all.`);
    must(await transaction(async (tx) => ok(await insertDesign(tx, content, { slug }))));
  }
  const password = await hashPassword(PASSWORD);
  const cookies: string[] = [];
  for (let person = 0; person < editors; person++) {
    const [id, name, email] = [randomUUID(), `Editor ${person}`, `editor${person}@studio.test`];
    const account = { id, accountId: id, providerId: "credential", password };
    await db().actor.create({ data: { id, name, kind: "person", role: "editor" } });
    await db().user.create({ data: { id, name, email, accounts: { create: account } } });
    const session = encodeURIComponent((await startSession(email, PASSWORD)) ?? "");
    cookies.push(`${sessionCookie().name}=${session}`);
  }
  await closeDatabase();
  return cookies;
}

function contentOf(kind: DesignKind, name: string, notes: string): Content {
  if (kind === "team") {
    return createTeamContent({ ...templateTeam("sales", "en"), name, mission: notes }, "muster");
  }
  const description = "Audits invoices. Use when a carrier's bill looks too high.";
  const steps = "- Compare each line of the invoice with the rate card.\n".repeat(80);
  return contentFrom(
    `---\nname: ${name}\ndescription: ${description}\n---\n\n${steps}\n${notes}\n`,
  );
}

function must(result: Result<unknown>): void {
  if (!result.ok) throw new Error(describeFailure(result.error));
}
