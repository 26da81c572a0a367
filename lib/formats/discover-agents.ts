import { describeFailure } from "@/lib/result";
import { positionAt } from "@/lib/text/span";
import { contentOf, readContent } from "./agent-content";
import type { AgentContent } from "./content";
import { decodeFile } from "./encoding";
import { type AnyFormatId, FORMAT_IDS, type FormatId, isAgentFormat } from "./format-id";
import { FORMATS } from "./formats";
import { isRoleSkill } from "./guild/role-skill";
import { fileNameOf, segmentsOf } from "./paths";
import type { FileError, RawFile, SourceFile } from "./source-file";

export interface FoundAgent {
  path: string;
  content: AgentContent;
}

export interface AgentDiscovery {
  found: FoundAgent[];
  skipped: string[];
  /** A broken definition carries its content when it could be decoded. */
  errors: (FileError & { content: AgentContent | null })[];
}

export interface DiscoverOptions {
  from?: AnyFormatId | undefined;
  /** Paths that a person named one by one, which are refused rather than skipped. */
  named?: ReadonlySet<string> | undefined;
}

/** Upper case matters: `SECURITY.md` is a policy, and `security.md` may well be an agent. */
const DOCUMENT =
  /^(?:[Rr][Ee][Aa][Dd][Mm][Ee]|LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY|CATALOG|CLAUDE|AGENTS|GEMINI|TEAM|IDENTITY|SOUL)(?:[._-][\w-]{2,5})?\.\w+$/;
const OTHER_KIND = /^\._|\.(?:prompt|instructions)\.md$|^pnpm-lock\./;
/** Kiro's agents look like Claude Code's, whose rules and fixes would break them. */
const OTHER_FOLDER =
  /\/(?:__MACOSX|ISSUE_TEMPLATE|\.kiro\/(?:agents|steering)|\.(?:claude|opencode|cursor|gemini)\/(?:commands?|rules|output-styles))\//;

const NOT_A_DEFINITION = "This is not an agent definition in any format that Muster reads.";
const SHAPE =
  "A definition starts with `name` and `description` between two lines of `---`, or is Codex's TOML. For a team, name its folder.";

export function mightBeDefinition(path: string): boolean {
  const name = fileNameOf(path);
  return (
    /\.(?:md|markdown|toml|ya?ml)$/i.test(name) &&
    !DOCUMENT.test(name) &&
    !OTHER_KIND.test(name) &&
    !OTHER_FOLDER.test(`/${segmentsOf(path).join("/")}`)
  );
}

/** The format that is surest of the file, or null when it is no definition. */
export function detectFormat(file: SourceFile): FormatId | null {
  const scores = FORMAT_IDS.map((id) => FORMATS[id].detect(file));
  const best = Math.max(...scores);
  return best > 0 ? (FORMAT_IDS[scores.indexOf(best)] ?? null) : null;
}

export function discoverAgents(
  files: readonly RawFile[],
  { from, named }: DiscoverOptions = {},
): AgentDiscovery {
  const format = from && isAgentFormat(from) ? from : undefined;
  const discovery: AgentDiscovery = { found: [], skipped: [], errors: [] };
  for (const raw of files) {
    const { path } = raw;
    const isNamed = named?.has(path) ?? false;
    const outcome = isNamed || mightBeDefinition(path) ? examine(raw, format, isNamed) : null;
    if (outcome === null) discovery.skipped.push(path);
    else if ("message" in outcome) discovery.errors.push({ path, ...outcome });
    else discovery.found.push({ path, content: outcome });
  }
  return discovery;
}

type Refusal = { line: number; message: string; content: AgentContent | null };

function examine(
  raw: RawFile,
  from: FormatId | undefined,
  isNamed: boolean,
): AgentContent | Refusal | null {
  const decoded = decodeFile(raw);
  if (!decoded.ok) {
    const isSomeYaml = /(?<!\.muster)\.ya?ml$/i.test(raw.path);
    return isSomeYaml && !isNamed
      ? null
      : { line: 1, message: describeFailure(decoded.error), content: null };
  }
  const file = decoded.value;
  if (!isNamed && isRoleSkill(file)) return null;
  const detected = detectFormat(file);
  const fitsFrom =
    from && (isNamed || (detected && FORMATS[detected].syntax === FORMATS[from].syntax));
  const format = fitsFrom ? from : detected;
  if (!format) {
    const message =
      file.text.trim() === "" ? `The file is empty. ${SHAPE}` : `${NOT_A_DEFINITION} ${SHAPE}`;
    return isNamed ? { line: 1, message, content: null } : null;
  }

  const content = contentOf(file, format);
  const { failure } = readContent(content);
  if (!failure) return content;
  return {
    line: positionAt(file.text, failure.span.start).line,
    message: describeFailure(failure),
    content,
  };
}
