import { parseDocument } from "yaml";
import { LIMITS } from "@/lib/limits";

export type Fields = Record<string, unknown>;
export type ParsedYaml = { ok: true; value: unknown } | { ok: false; problem: string };

/** The parser that a host is built with: Bun's own, or js-yaml. */
export type Dialect = "bun" | "js-yaml";

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseYaml(text: string, dialect: Dialect): ParsedYaml {
  try {
    const document = parseDocument(text, {
      uniqueKeys: dialect === "js-yaml",
      merge: true,
      prettyErrors: false,
      logLevel: "silent",
    });
    const [error] = document.errors;
    if (error) return { ok: false, problem: error.message };
    return { ok: true, value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }) };
  } catch (error) {
    return { ok: false, problem: error instanceof Error ? error.message : String(error) };
  }
}
