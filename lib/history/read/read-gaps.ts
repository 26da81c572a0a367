import { isRecord, type Json } from "@/lib/formats/json";
import type { SourceFile } from "@/lib/formats/source-file";
import { readFrontmatter } from "@/lib/formats/syntax/frontmatter";
import { readEntries, type YamlBlock } from "@/lib/formats/syntax/read-entries";
import { describeFailure } from "@/lib/result";
import { positionAt } from "@/lib/text/span";
import { labelIn, type Reading } from "./cells";

/** Guild's earliest reflections name the role in a heading only. */
const HEADING = /^#{2,3} .{0,80}Missing specialist: *(\S.*)$/gim;

/** The roles in a reflection's `proposals.missing_specialist`. */
export function readReflection(file: SourceFile, run: string): Reading {
  const block = readFrontmatter(file.text);
  const proposals = valueIn(block, "proposals");
  const listed = isRecord(proposals) ? proposals.missing_specialist : undefined;
  const roles = listed ?? Array.from(file.text.matchAll(HEADING), ([, role = ""]) => role);
  return gapsOf(file, block, labelIn(valueIn(block, "run_id")) ?? run, roles);
}

/** The roles that were found wanting when a team was composed. */
export function readTeamGaps(file: SourceFile, team: string): Reading {
  const block = readEntries(file.text, { start: 0, end: file.text.length });
  return gapsOf(file, block, team, valueIn(block, "gaps_resolved") ?? valueIn(block, "gaps") ?? []);
}

function valueIn(block: YamlBlock | null, wanted: string): Json | undefined {
  return block?.entries.find(({ key }) => key === wanted)?.value;
}

function gapsOf(file: SourceFile, block: YamlBlock | null, task: string, roles: Json): Reading {
  const entries = (Array.isArray(roles) ? roles : [roles])
    .flatMap(
      (role) => labelIn(isRecord(role) ? (role.proposed_role ?? role.role ?? role) : role) ?? [],
    )
    .map((role) => `Missing specialist: ${role}`)
    .map((gapNote) => ({
      task,
      prompt: "",
      agent: null,
      skills: [],
      contextTokens: null,
      gapNote,
    }));
  const failure = entries.length === 0 ? block?.failure : null;
  if (!failure) return { entries, problems: [] };
  const { line } = positionAt(file.text, failure.span.start);
  return { entries, problems: [{ path: file.path, line, message: describeFailure(failure) }] };
}
