import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { storeFromFlow } from "../design/store-from-flow";
import { readDraft, readRevision } from "../draft/read-draft";
import { saveDraft } from "../draft/save-draft";
import { defineUseCase } from "../use-case";
import { editedContent, type FileEdits } from "./edited-content";
import { fileOfText, givenFilesSchema, textSchema } from "./given-files";
import { newContent } from "./new-content";

export const SAVE_OUTCOMES = ["created", "saved", "unchanged", "merged", "conflict"] as const;

interface Saved {
  slug: string;
  outcome: (typeof SAVE_OUTCOMES)[number];
}

/** Saves a draft from the text of its files alone: a new design, or with `base` a change to one. */
export const saveFiles = defineUseCase({
  permission: "edit",
  input: z.object({
    base: z.object({ slug: z.string(), revision: z.number().int() }).optional(),
    text: textSchema.optional(),
    files: givenFilesSchema.optional(),
    remove: z.array(z.string()).optional(),
    format: z.enum(ANY_FORMAT_IDS).optional(),
  }),
  run: (actor, { base, ...edits }) => (base ? change(actor, base, edits) : create(actor, edits)),
});

async function create(actor: Actor, edits: FileEdits): Promise<Result<Saved>> {
  const { text = "", format, files = [fileOfText(text, format)] } = edits;
  const content = newContent(files, format);
  if (!content.ok) return content;
  const ending = { confirmed: false };
  const stored = await transaction((tx) => storeFromFlow(tx, actor, content.value, ending));
  return stored.ok ? ok({ ...stored.value, outcome: "created" }) : stored;
}

async function change(
  actor: Actor,
  { slug: given, revision }: { slug: string; revision: number },
  edits: FileEdits,
): Promise<Result<Saved>> {
  const design = await findUnarchived(db(), given);
  if (!design.ok) return design;
  const { slug } = design.value;
  const base = await readRevision(db(), design.value, revision);
  if (!base) {
    const message = `The draft of ${slug} has no revision ${revision}, or no longer keeps it.`;
    return fail("conflict", message, "Read the draft again, and make the change to that.");
  }
  const content = editedContent(base.content, edits);
  if (!content.ok) return content;
  const before = await readDraft(db(), design.value);
  const saved = await saveDraft(actor, { slug, baseRevision: revision, content: content.value });
  if (!saved.ok) return saved;
  if (saved.value.conflicted) return ok({ slug, outcome: "conflict" });
  if (saved.value.revision <= before.revision) return ok({ slug, outcome: "unchanged" });
  return ok({ slug, outcome: saved.value.merged ? "merged" : "saved" });
}
