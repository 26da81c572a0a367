import { z } from "zod";
import { traitsOf } from "@/lib/design/kinds";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import { getDesign } from "../../design/get-design";
import { getDraft } from "../../draft/get-draft";
import { getRuleSettings } from "../../settings/get-rule-settings";
import { designSchema, fileSchema, slugSchema, urlOf } from "../design-fields";
import { givenFilesSchema, textSchema } from "../given-files";
import { enrolMcpActor, MCP_ACTOR } from "../mcp-actor";
import { defineTool } from "../mcp-tool";
import { SAVE_OUTCOMES, saveFiles } from "../save-files";
import { findingsSchema, gravestOf, shownFinding } from "../shown-findings";

type Outcome = (typeof SAVE_OUTCOMES)[number];

const NEXT_STEPS: Partial<Record<Outcome, string>> = {
  merged: "Someone else had changed it, and both changes are kept. Work on from `files`.",
  conflict:
    "Someone else had changed the same lines. Theirs stay in the draft and yours are kept beside it. Ask the user to choose in the studio.",
};
const USUAL_STEP = "Mend any errors, and give the user the link. They test and publish it there.";

const inputSchema = z.strictObject({
  slug: slugSchema.optional().describe("The design to change. Leave it out for a new one."),
  baseRevision: z
    .number()
    .int()
    .optional()
    .describe("With `slug`: the revision that read-design or your last save gave."),
  text: textSchema.optional().describe("The definition's whole text."),
  files: givenFilesSchema
    .optional()
    .describe("In place of `text`: all of a new team's files, or those that change."),
  remove: z
    .array(z.string())
    .min(1)
    .optional()
    .describe("With `slug`: a team's files to take out."),
  format: z.enum(ANY_FORMAT_IDS).optional().describe("What it is written in. Default: detected."),
});

const outputSchema = z.object({
  design: designSchema,
  outcome: z.enum(SAVE_OUTCOMES),
  revision: z.number().describe("The base of your next save."),
  files: z.array(fileSchema).describe("The draft, if it holds someone else's changes. Else empty."),
  ...findingsSchema.shape,
  next: z.string().describe("What to do now."),
});

export const saveDraftTool = defineTool({
  name: "save-draft",
  title: "Save a draft",
  description:
    "Saves one agent or team in the studio as a draft, even with errors, and gives its findings and a link. " +
    "To change one, give its `slug` and the `baseRevision` that you read: what others changed since is merged, never overwritten. " +
    "It never publishes, and the live version stays as it is.",
  writes: true,
  input: inputSchema,
  output: outputSchema,
  async run(input) {
    const { slug, baseRevision: revision, ...edits } = input;
    const misuse = misuseOf(input);
    if (misuse) return misuse;
    const writer = await enrolMcpActor();
    const base = slug !== undefined && revision !== undefined ? { slug, revision } : undefined;
    const saved = await saveFiles(writer, { base, ...edits });
    if (saved.ok) return report(saved.value.slug, saved.value.outcome, revision);
    if (saved.error.code !== "name_taken") return saved;
    const remedy = "Choose another name, or read that one and give its `slug` and `baseRevision`.";
    return fail("name_taken", saved.error.message, remedy);
  },
});

function misuseOf(input: z.infer<typeof inputSchema>): Result<never> | null {
  const { slug, baseRevision, text, files, remove } = input;
  if ((slug === undefined) !== (baseRevision === undefined) || (remove && !slug)) {
    const remedy = "Take both from read-design, or leave both out for a new design.";
    return fail("invalid", "A change needs both `slug` and `baseRevision`.", remedy);
  }
  const sources = Number(text !== undefined) + Number(files !== undefined);
  if (sources === 1 || (sources === 0 && remove)) return null;
  return fail("invalid", "It takes either `text` or `files`.", "Give exactly one.");
}

async function report(
  slug: string,
  outcome: Outcome,
  base = 0,
): Promise<Result<z.infer<typeof outputSchema>>> {
  const design = await getDesign(MCP_ACTOR, { slug });
  if (!design.ok) return design;
  const draft = await getDraft(MCP_ACTOR, { slug });
  if (!draft.ok) return draft;
  const settings = await getRuleSettings(MCP_ACTOR, {});
  if (!settings.ok) return settings;
  const { content, revision } = draft.value;
  const findings = traitsOf(content)
    .check(content, { settings: settings.value })
    .map((finding) => shownFinding(finding.file ?? content.files[0].path, finding));
  // A next save based on this revision, from older text, would undo what it has not seen.
  const isAsSent =
    outcome === "unchanged" ? revision === base : !NEXT_STEPS[outcome] && revision === base + 1;
  return ok({
    design: { ...design.value, url: urlOf(design.value) },
    outcome,
    revision,
    files: isAsSent ? [] : content.files,
    ...gravestOf(findings),
    next: NEXT_STEPS[outcome] ?? USUAL_STEP,
  });
}
