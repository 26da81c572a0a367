import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import Database from "better-sqlite3";
import { afterEach, beforeEach, onTestFinished } from "vitest";
import type { Outcome } from "@/lib/design/job";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { RawFile } from "@/lib/formats/source-file";
import { describeFailure, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { closeDatabase, db } from "@/lib/server/database/client";
import { databaseFile } from "@/lib/server/database/location";
import { openStudio } from "@/lib/server/database/open-studio";
import { findDesign } from "@/lib/server/design/find-design";
import { getDesign } from "@/lib/server/design/get-design";
import { getDraft } from "@/lib/server/draft/get-draft";
import { readDraft } from "@/lib/server/draft/read-draft";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { writeDraft } from "@/lib/server/draft/write-draft";
import { evaluateDesign } from "@/lib/server/evaluation/evaluate-design";
import { startImport } from "@/lib/server/import/start-import";
import { getJob } from "@/lib/server/job/get-job";
import { runJob } from "@/lib/server/job/run-job";
import { publishVersion } from "@/lib/server/release/publish-version";
import { rawFile } from "./definition";
import { triggerCasesFor } from "./trigger-cases";

export const owner = LOCAL_OWNER;
export const MIGRATIONS = path.join(import.meta.dirname, "../prisma/migrations");

/** Gives each test of the file an empty studio, in a real SQLite file. */
export function studioForEachTest(): void {
  beforeEach(openEmptyStudio);
  afterEach(closeDatabase);
}

/** In memory where there is room, since every commit waits for the disk otherwise. */
const STUDIOS = hasRoom("/dev/shm") ? "/dev/shm" : os.tmpdir();

function hasRoom(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    const { bavail, bsize } = fs.statfsSync(folder);
    return bavail * bsize > 2 ** 30;
  } catch {
    return false;
  }
}

let migrated: Buffer | undefined;

/** Migrates once, and gives later studios a copy of the result. */
function openEmptyStudio(): void {
  const folder = scratchFolderIn(STUDIOS);
  if (migrated) fs.writeFileSync(path.join(folder, "muster.db"), migrated);
  must(openStudio(folder, MIGRATIONS));
  migrated ??= fs.readFileSync(databaseFile());
}

export function scratchFolder(): string {
  return scratchFolderIn(os.tmpdir());
}

function scratchFolderIn(parent: string): string {
  const folder = fs.mkdtempSync(path.join(parent, "muster-studio-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A connection of its own, as another program would have. */
export function connect(file = databaseFile()): Database.Database {
  const database = new Database(file);
  onTestFinished(() => void database.close());
  return database;
}

export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(describeFailure(result.error));
  return result.value;
}

/** What a failure with this code matches. */
export function refusal(code: string) {
  return { ok: false, error: { code } };
}

/** A Claude Code agent in which the rules find no error. */
export function agentText(name: string, prompt = "You read tide tables."): string {
  const frontmatter = [
    `name: ${name}`,
    "description: Plans sailings. Use when a crew asks for a departure time.",
    "tools: Read, Grep",
    "color: blue",
  ];
  return ["---", ...frontmatter, "---", "", prompt, "", "Give times in UTC.", ""].join("\n");
}

export function agentAt(file: string, name: string, prompt?: string): RawFile {
  return rawFile(file, agentText(name, prompt));
}

export async function finishJob({ jobId }: { jobId: string }): Promise<Outcome[]> {
  await runJob(jobId);
  return must(await getJob(owner, { id: jobId })).outcomes;
}

export async function importFiles(files: RawFile[], { adopt = false } = {}): Promise<Outcome[]> {
  return finishJob(must(await startImport(owner, { files, adopt })));
}

/** Adds one agent for each name, under that slug, with the trigger cases that it needs to pass. */
export async function addAgents(...names: string[]): Promise<void> {
  await importFiles(names.map((name) => agentAt(`crew/${name}.md`, name)));
  for (const name of names) await giveTriggerCases(name);
}

/** Writes them into the present revision, so that tests of other things count what they did. */
export async function giveTriggerCases(slug: string): Promise<void> {
  const design = must(await findDesign(db(), slug));
  const { revision, content } = await readDraft(db(), design);
  if (content.kind !== "agent") return;
  const { name, triggerCases } = readContent(content).agent;
  if (triggerCases.length > 0) return;
  await db().draftRevision.deleteMany({ where: { designId: design.id, revision } });
  const change = { triggerCases: triggerCasesFor(name) };
  await writeDraft(db(), design, changeContent(content, change), revision);
}

export async function draftOf(slug: string) {
  const draft = must(await getDraft(owner, { slug }));
  return { ...draft, text: draft.content.files[0].text };
}

export async function headingOf(slug: string) {
  return must(await getDesign(owner, { slug }));
}

export function replacing(content: AgentContent, from: string | RegExp, to: string): AgentContent {
  const [file] = content.files;
  return { ...content, files: [{ ...file, text: file.text.replace(from, to) }] };
}

/** Saves a change to the text of the draft as it now is. */
export async function edit(slug: string, from: string | RegExp, to: string): Promise<void> {
  const { revision: baseRevision, content } = await draftOf(slug);
  must(await saveDraft(owner, { slug, baseRevision, content: replacing(content, from, to) }));
}

export async function release(slug: string): Promise<void> {
  if ((await headingOf(slug)).latest === null) await giveTriggerCases(slug);
  must(await evaluateDesign(owner, { slug }));
  must(await publishVersion(owner, { slug }));
}

export async function auditTrail(): Promise<string[]> {
  const events = await db().auditEvent.findMany({ orderBy: { id: "asc" } });
  return events.map(({ action }) => action);
}
