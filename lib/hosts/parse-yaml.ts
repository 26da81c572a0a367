import { load, YAMLException } from "js-yaml";
import type { YAMLError } from "yaml";
import { parseBounded } from "@/lib/formats/syntax/parse-document";
import { LIMITS } from "@/lib/limits";
import { readSimpleYaml } from "./simple-yaml";

export type Fields = Record<string, unknown>;
export type ParsedYaml = { ok: true; value: unknown } | { ok: false; problem: string };

// The parser would take seconds to run out of stack on this.
const ENDLESS_NESTING = /(?:^|: )(?:[[{] *|- +){200}/m;
const ALIAS_AS_VALUE = /:\s+\*[^\s*]/g;

export function isFields(value: unknown): value is Fields {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** The parser in Gemini CLI. It refuses a repeated key, and knows dates. */
export function parseAsJsYaml(text: string): ParsedYaml {
  // js-yaml sets no limit of its own, and each use of a large map would be walked again.
  if ((text.match(ALIAS_AS_VALUE)?.length ?? 0) > LIMITS.yamlAliases) {
    return { ok: false, problem: `it has more than ${LIMITS.yamlAliases} aliases` };
  }
  try {
    return { ok: true, value: load(text) };
  } catch (error) {
    return { ok: false, problem: error instanceof YAMLException ? error.reason : problemOf(error) };
  }
}

/** The older release in OpenCode, which skips a tab in the indentation without counting it. */
export function parseAsJsYaml3(text: string): ParsedYaml {
  const parsed = parseAsJsYaml(text);
  if (parsed.ok || !parsed.problem.startsWith("tab characters")) return parsed;
  return parseAsJsYaml(text.replace(/^( *)\t[ \t]*/gm, "$1"));
}

/** Bun's parser, which is in Claude Code: YAML 1.2, where the last of a repeated key wins. */
export function parseAsBun(text: string): ParsedYaml {
  const source = text.replace(/\r\n?/g, "\n");
  const simple = readSimpleYaml(source);
  if (simple) return { ok: true, value: simple };
  if (ENDLESS_NESTING.test(source)) return { ok: false, problem: "it is nested too deeply" };
  try {
    const document = parseBounded(source, {
      uniqueKeys: false,
      merge: true,
      prettyErrors: false,
      logLevel: "error",
    });
    const error = document.errors.find((candidate) => !bunAllows(candidate, source));
    if (error?.code === "MULTIPLE_DOCS")
      return { ok: false, problem: "it holds a second document" };
    if (error) return { ok: false, problem: error.message };
    return { ok: true, value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }) };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}

function bunAllows({ code, pos }: YAMLError, source: string): boolean {
  return code === "KEY_OVER_1024_CHARS" || (code === "BAD_SCALAR_START" && source[pos[0]] === ",");
}

function problemOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
