import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { LIMITS } from "@/lib/limits";
import { fail, ok } from "@/lib/result";
import { getRuleSettings } from "../../settings/get-rule-settings";
import { checkFiles, unreadFinding } from "../check-files";
import { fileSchema } from "../design-fields";
import {
  fileOfText,
  type GivenFile,
  givenFilesSchema,
  rawFileOf,
  textSchema,
} from "../given-files";
import { MCP_ACTOR } from "../mcp-actor";
import { defineTool } from "../mcp-tool";
import { type ProjectFiles, readProjectFiles } from "../read-project-files";
import { findingsSchema, gravestOf } from "../shown-findings";

const MOST_FIXED = 10;

export const checkDefinitionsTool = defineTool({
  name: "check-definitions",
  title: "Check definitions",
  description:
    "Finds what a host would refuse or misread in agent and team definitions, by the studio's rules. " +
    "Use it after you write or edit one. Each finding has its line and remedy, and `fixed` has the text with the safe fixes made. " +
    "Give one of `text`, `files` and `paths`. It saves and writes nothing.",
  input: z.strictObject({
    text: textSchema.optional().describe("One definition's whole text."),
    files: givenFilesSchema.optional().describe("Several definitions, or a team's files."),
    paths: z
      .array(z.string().min(1).max(1000))
      .min(1)
      .max(LIMITS.mcpFiles)
      .optional()
      .describe("Files or folders in the project, such as `.claude/agents`."),
    format: z
      .enum(ANY_FORMAT_IDS)
      .optional()
      .describe("What they are written in. Default: detected."),
    profile: z
      .enum(ANY_FORMAT_IDS)
      .optional()
      .describe("Whose rules apply. Default: their format's."),
  }),
  output: z.object({
    checked: z.number().describe("How many agents and teams were found."),
    formats: z.array(z.enum(ANY_FORMAT_IDS)).describe("What they were read as."),
    ...findingsSchema.shape,
    fixed: z
      .array(fileSchema)
      .describe(
        `The first ${MOST_FIXED} files that safe fixes change. Lines refer to the text before.`,
      ),
  }),
  async run({ text, files, paths, format, profile }) {
    if ([text, files, paths].filter((given) => given !== undefined).length !== 1) {
      return fail("invalid", "It takes one of `text`, `files` and `paths`.", "Give exactly one.");
    }
    const read = paths
      ? await readProjectFiles(paths, format)
      : ok(asGiven(files ?? [fileOfText(text ?? "", format)]));
    if (!read.ok) return read;
    const settings = await getRuleSettings(MCP_ACTOR, {});
    if (!settings.ok) return settings;

    const options = { from: format, named: read.value.named, profile, settings: settings.value };
    const { formats, findings, fixed } = checkFiles(read.value.files, options);
    const all = [...read.value.unread.map(unreadFinding), ...findings];
    if (formats.length + all.length === 0) {
      const remedy = "Name the folder that holds them, or one file to learn why it was skipped.";
      return fail("not_found", "No agent definition or team is there.", remedy);
    }
    const found = { checked: formats.length, formats: [...new Set(formats)] };
    return ok({ ...found, ...gravestOf(all), fixed: fixed.slice(0, MOST_FIXED) });
  },
});

function asGiven(files: readonly GivenFile[]): ProjectFiles {
  return { files: files.map(rawFileOf), named: new Set(files.map(({ path }) => path)), unread: [] };
}
