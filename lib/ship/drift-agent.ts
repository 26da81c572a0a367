import type { Agent } from "@/lib/agent/agent";
import { changeContent, contentOf, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { SourceFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { positionAt } from "@/lib/text/span";
import { type Carried, carryFields } from "./drift-fields";

/** Carries an edit of a file that was converted for another host back to its agent's draft. */
export function carryToAgent(
  draft: AgentContent,
  format: FormatId,
  base: SourceFile,
  disk: SourceFile,
): Result<Carried<AgentContent>> {
  const edited = readConverted(disk, format);
  if (!edited.ok) return edited;
  const { agent, failure } = readContent(draft);
  if (failure) return BROKEN_DRAFT;
  const carried = carryFields({
    base: readContent(contentOf(base, format)).agent,
    disk: edited.value,
    written: FORMATS[format].read(convertContent(draft, format).files).agent,
    draft: agent,
    home: draft.format,
  });
  const [ours, theirs] = [changeContent(draft, carried.ours), changeContent(draft, carried.theirs)];
  return ok({ ...carried, ours, theirs });
}

export const BROKEN_DRAFT = fail(
  "unreadable",
  "The draft cannot be read, so a change to a converted file has nowhere to go.",
  "Mend the draft, and pull again.",
);

export function readConverted(file: SourceFile, format: FormatId): Result<Agent> {
  const { agent, failure } = readContent(contentOf(file, format));
  if (!failure) return ok(agent);
  const { line } = positionAt(file.text, failure.span.start);
  const message = `\`${file.path}\` cannot be read at line ${line}. ${failure.message}`;
  return fail("unreadable", message, failure.remedy);
}
