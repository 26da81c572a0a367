import { dequal } from "dequal";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import { fittingEncoding } from "../encoding";
import type { Json } from "../json";
import { fileNameOf, safeSegment } from "../paths";
import type { SourceFile } from "../source-file";
import { tidyPrompt } from "../syntax/lines";
import { type Values, valuesOf } from "../syntax/syntax";
import { isForeignAlias, translateModel } from "../translate/model";
import { type Dialect, type KeyedField, keyOrder } from "./dialect";
import { readAgent, toolValues } from "./read-agent";

type KeyChanges = Map<string, Json | undefined>;

export function editAgent(dialect: Dialect, file: SourceFile, change: AgentChange): SourceFile {
  const { syntax } = dialect;
  const { agent } = readAgent(dialect, file);
  const values = valuesOf(syntax.parse(file).entries);
  const keys: KeyChanges = change.hosts
    ? hostChanges(dialect, agent.hosts, change.hosts)
    : new Map();
  let { path, text } = file;

  for (const field of dialect.fields) {
    const value = change[field];
    if (value === undefined || dequal(value, agent[field])) continue;
    if (field === "name" && typeof value === "string" && isFileName(dialect, values, value)) {
      path = path.slice(0, path.length - fileNameOf(path).length) + value + dialect.suffix;
    } else {
      keys.set(field, spell(dialect, field, value, values.get(field)));
    }
  }
  if (change.tools && !dequal(change.tools, agent.tools)) {
    const written = dialect.tools.write(change.tools, toolValues(dialect, values));
    for (const key of dialect.tools.keys) keys.set(key, written.get(key));
  }

  for (const [key, value] of keys) {
    if (!dequal(value, values.get(key))) text = syntax.setKey(text, key, value, keyOrder(dialect));
  }
  const prompt = change.prompt === undefined ? agent.prompt : tidyPrompt(change.prompt);
  if (prompt !== agent.prompt) text = syntax.setPrompt(text, prompt);

  if (text === file.text && path === file.path) return file;
  return { path, text, encoding: fittingEncoding({ ...file, text }) };
}

/** The part of `hosts` that a format's own file holds. */
function keysInFile({ id, claudeKeys = [] }: Dialect, hosts: Agent["hosts"]): Values {
  const claude = Object.entries(hosts.claude ?? {}).filter(([key]) => claudeKeys.includes(key));
  return new Map([...claude, ...Object.entries(hosts[id] ?? {})]);
}

function hostChanges(dialect: Dialect, before: Agent["hosts"], after: Agent["hosts"]): KeyChanges {
  const old = keysInFile(dialect, before);
  const changes: KeyChanges = new Map(keysInFile(dialect, after));
  // A limit on tools is lifted by changing the tools, never by leaving a key out of `hosts`.
  const removable = [...old.keys()].filter((key) => !dialect.tools.keys.includes(key));
  for (const key of removable) if (!changes.has(key)) changes.set(key, undefined);
  return changes;
}

function isFileName({ naming, validName }: Dialect, values: Values, name: string): boolean {
  return (
    naming === "file" && !values.has("name") && validName.test(name) && safeSegment(name) === name
  );
}

/** What a person typed is written as typed, unless it is one of Muster's words for something else. */
function spell(
  dialect: Dialect,
  field: KeyedField,
  value: Agent[KeyedField],
  old: Json | undefined,
): Json | undefined {
  if (value === null) return undefined;
  if (Array.isArray(value)) {
    if (value.length === 0) return undefined;
    return typeof old === "string" ? value.join(", ") : value;
  }
  // Without the key the path names the agent, which a blank value would only obscure.
  if (field === "name" && dialect.naming !== "key" && value.trim() === "") return undefined;
  if (dialect.claudeKeys) return value;
  if (field === "color") return dialect.color?.(value) ?? undefined;
  const isAlias = field === "model" && isForeignAlias(value, dialect.id);
  return isAlias ? (translateModel(value, dialect.id) ?? undefined) : value;
}
