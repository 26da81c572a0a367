import { dequal } from "dequal";
import { type Agent, type AgentField, blankAgent } from "@/lib/agent/agent";
import type { ReadFailure, Reading } from "../format";
import { isRecord, type Json, textOf } from "../json";
import { stemOf } from "../paths";
import type { SourceFile } from "../source-file";
import { misplacedKey } from "../syntax/frontmatter";
import { MAX_ITEMS, type Parsed, type ParsedEntry, type Values, valuesOf } from "../syntax/syntax";
import { PROMPT_KEY } from "../syntax/toml";
import { splitNames } from "../translate/tool-list";
import type { Dialect, KeyedField } from "./dialect";

export function readAgent(dialect: Dialect, file: SourceFile): Reading {
  const parsed = dialect.syntax.parse(file);
  const values = valuesOf(parsed.entries.filter((entry) => !hasTooManyTools(dialect, entry)));
  const held = (field: KeyedField) =>
    dialect.fields.includes(field) ? values.get(field) : undefined;
  const agent: Agent = {
    ...blankAgent(),
    name: textOf(held("name")) ?? (dialect.naming === "key" ? "" : stemOf(file.path)),
    description: textOf(held("description")) ?? "",
    prompt: parsed.prompt,
    tools: dialect.tools.read(values),
    model: textOf(held("model")),
    color: textOf(held("color")),
    division: textOf(held("division")),
    skills: splitNames(held("skills")),
    hosts: hostKeys(dialect, values),
  };
  return {
    agent,
    entries: parsed.entries.map(({ key, value, keySpan, valueSpan }) => {
      return { key, value, keySpan, valueSpan, field: fieldOf(dialect, key) };
    }),
    promptSpan: parsed.promptSpan,
    irregularities: parsed.irregularities,
    failure: failureOf(dialect, file, parsed),
  };
}

export function fieldOf({ fields, tools, syntax }: Dialect, key: string): AgentField | null {
  if (tools.keys.includes(key)) return "tools";
  if (syntax.kind === "toml" && key === PROMPT_KEY) return "prompt";
  return fields.find((field) => field === key) ?? null;
}

export function toolValues({ tools }: Dialect, values: Values): Values {
  return new Map([...values].filter(([key]) => tools.keys.includes(key)));
}

/** Every key that no field holds in full. */
function hostKeys(dialect: Dialect, values: Values): Agent["hosts"] {
  const { id, tools, claudeKeys = [] } = dialect;
  const toolsSayMore =
    tools.saysMore?.(values) ??
    !dequal([...tools.write(tools.read(values), new Map())], [...toolValues(dialect, values)]);
  const left = [...values].filter(([key, value]) => {
    const field = fieldOf(dialect, key);
    if (field === "tools") return toolsSayMore;
    return field === null || (field === "model" && Array.isArray(value));
  });
  const hosts: Agent["hosts"] = {};
  const isOwn = (key: string) => id === "claude" || !claudeKeys.includes(key);
  const own = left.filter(([key]) => isOwn(key));
  const claude = left.filter(([key]) => !isOwn(key));
  if (own.length > 0) hosts[id] = Object.fromEntries(own);
  if (claude.length > 0) hosts.claude = Object.fromEntries(claude);
  return hosts;
}

function failureOf(dialect: Dialect, { text }: SourceFile, parsed: Parsed): ReadFailure | null {
  const isBarePrompt = !parsed.hasHeader && parsed.prompt !== "" && !misplacedKey(text);
  if (dialect.headerOptional && isBarePrompt) return null;
  return (
    parsed.failure ?? parsed.entries.map((entry) => wrongKind(dialect, entry)).find(Boolean) ?? null
  );
}

function hasTooManyTools({ tools }: Dialect, { key, value }: ParsedEntry): boolean {
  return tools.keys.includes(key) && countNames(value) > MAX_ITEMS;
}

function countNames(value: Json): number {
  if (!isRecord(value)) return splitNames(value).length;
  return Object.values(value).reduce<number>((sum, item) => sum + Math.max(1, countNames(item)), 0);
}

function wrongKind(dialect: Dialect, entry: ParsedEntry): ReadFailure | null {
  const { key, value, valueSpan: span } = entry;
  if (hasTooManyTools(dialect, entry)) {
    const message = `\`${key}\` names more tools than the limit of ${MAX_ITEMS}.`;
    return { span, message, remedy: "Name whole MCP servers instead of each of their tools." };
  }
  const field = fieldOf(dialect, key);
  if (field === null || value === null) return null;
  if (key === "tools" || key === "disallowedTools" || field === "skills") {
    const isNames =
      typeof value === "string" || isFlatList(value) || (field === "tools" && isRecord(value));
    const remedy = "List the names, separated by commas or one to a line after `- `.";
    return isNames ? null : { span, message: `\`${key}\` is not a list of names.`, remedy };
  }
  const isText = typeof value !== "object" || (field === "model" && isFlatList(value));
  if (field === "tools" || (isText && (field !== "prompt" || typeof value === "string")))
    return null;
  return { span, message: `\`${key}\` is not text.`, remedy: "Write it as one value in quotes." };
}

function isFlatList(value: Json): boolean {
  return Array.isArray(value) && value.every((item) => item === null || typeof item !== "object");
}
