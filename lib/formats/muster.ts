import { dequal } from "dequal";
import { type Agent, type AgentField, agentSchema, blankAgent } from "@/lib/agent/agent";
import { slugify } from "@/lib/text/slugify";
import { applyEdits } from "@/lib/text/span";
import { fittingEncoding } from "./encoding";
import type { AgentFormat, ReadFailure, Reading } from "./format";
import { isRecord, type Json } from "./json";
import { safeSegment } from "./paths";
import { AGENT_FIELDS } from "./set-fields";
import { setEntry } from "./syntax/edit-entries";
import { linesOf, tidyPrompt } from "./syntax/lines";
import { readEntries, type YamlBlock, type YamlEntry } from "./syntax/read-entries";
import { yamlEntry } from "./syntax/write-yaml";
import { claudeTools } from "./translate/claude-tools";

export const MUSTER_VERSION = 1;

const STYLE = { bareDashes: true };

/** The prompt comes last, where a long text hides nothing. */
const FIELDS: readonly AgentField[] = [
  ...AGENT_FIELDS.filter((field) => field !== "prompt"),
  "prompt",
];
const ORDER = ["muster", "kind", ...FIELDS];

/** For the fields that the schema does not describe. */
const DOCS: Partial<Record<AgentField, string>> = {
  prompt: "Its instructions, in Markdown.",
  dependencies: "The agents upstream and downstream of it.",
  triggerCases: "Prompts that it should and should not get.",
  behaviourCases: "Inputs, with what must hold of its answer and its tool calls.",
  hosts: "Keys that only one host knows, under that host's name.",
  targets: "The formats it is meant for.",
  answers: "What the guided flow composed the prompt from.",
};

export const muster: AgentFormat = {
  id: "muster",
  syntax: "yaml",
  folder: "agents",
  suffix: ".muster.yaml",
  scansSubfolders: true,
  holds: AGENT_FIELDS,
  keys: [
    { key: "muster", doc: "The version of this file's format.", values: [String(MUSTER_VERSION)] },
    { key: "kind", doc: "What the file holds.", values: ["agent"] },
    ...FIELDS.map((key) => ({
      key,
      doc: agentSchema.shape[key].description ?? DOCS[key] ?? "",
    })),
  ],
  toolNames: claudeTools.names,

  detect({ path, text }) {
    if (/\.(?:md|markdown|toml)$/i.test(path) || /^kind: *["']?team\b/m.test(text)) return 0;
    return /\.muster\.ya?ml$/i.test(path) || /^muster: *\d/m.test(text) ? 300 : 0;
  },

  read: ([{ text }]) => read(text),

  edit([file, ...rest], change) {
    const { agent } = read(file.text);
    const wanted =
      change.prompt === undefined ? change : { ...change, prompt: tidyPrompt(change.prompt) };
    let { text } = file;
    for (const key of FIELDS) {
      const value = wanted[key];
      if (value === undefined || dequal(value, agent[key])) continue;
      const entry = { key, value: isBlank(key, value) ? undefined : value };
      text = applyEdits(text, setEntry(text, blockOf(text), entry, ORDER, STYLE));
    }
    return [{ ...file, text, encoding: fittingEncoding({ ...file, text }) }, ...rest];
  },

  write(agent, stem) {
    const lines = FIELDS.flatMap((key) =>
      isBlank(key, agent[key]) ? [] : yamlEntry(key, agent[key], STYLE),
    );
    const text = [`muster: ${MUSTER_VERSION}`, "kind: agent", ...lines, ""].join("\n");
    const name = safeSegment(slugify(agent.name) || slugify(stem));
    return { files: [{ path: `agents/${name}.muster.yaml`, text, encoding: "utf-8" }], losses: [] };
  },
};

function isBlank(field: AgentField, value: Json): boolean {
  return dequal(value, blankAgent()[field]);
}

/** One edit reads the text before it and the text after it twice each, and cases make them long. */
let recent: { text: string; block: YamlBlock }[] = [];

function blockOf(text: string): YamlBlock {
  const [first] = linesOf(text);
  const start = first?.text.trim() === "---" ? first.next : 0;
  const block =
    recent.find((known) => known.text === text)?.block ??
    readEntries(text, { start, end: text.length });
  recent = [{ text, block }, ...recent.filter((known) => known.text !== text)].slice(0, 3);
  return block;
}

function read(text: string): Reading {
  const block = blockOf(text);
  const agent = blankAgent();
  const problems = block.entries.map((entry) => assign(agent, entry));
  const prompt = block.entries.findLast(({ key }) => key === "prompt");
  return {
    agent: { ...agent, prompt: tidyPrompt(agent.prompt) },
    entries: block.entries.map(({ key, value, keySpan, valueSpan }) => {
      return {
        key,
        value,
        keySpan,
        valueSpan,
        field: FIELDS.find((field) => field === key) ?? null,
      };
    }),
    promptSpan: prompt?.valueSpan ?? { start: text.length, end: text.length },
    irregularities: block.irregularities,
    failure: wrongVersion(block) ?? block.failure ?? problems.find(Boolean) ?? null,
  };
}

/** Each field is validated alone, so that a draft with one bad value still shows the others. */
function assign(agent: Agent, { key, value, keySpan, valueSpan }: YamlEntry): ReadFailure | null {
  if (key === "muster" || (key === "kind" && value === "agent")) return null;
  if (key === "kind") {
    const remedy = "Write `kind: agent`, or `kind: team` for a team.";
    return { span: valueSpan, message: "The file's `kind` is not `agent`.", remedy };
  }
  const field = FIELDS.find((known) => known === key);
  if (!field) {
    const remedy = `Remove it, or use one of: ${FIELDS.join(", ")}.`;
    return { span: keySpan, message: `This \`${key}\` is no part of an agent.`, remedy };
  }
  const blank = blankAgent()[field];
  const filled = isRecord(blank) && isRecord(value) ? { ...blank, ...value } : (value ?? blank);
  const strayKey = isRecord(filled) && field === "tools" && Object.keys(filled).length > 2;
  const { error } = agentSchema.shape[field].safeParse(filled);
  if (!error && !strayKey) {
    Object.assign(agent, { [field]: filled });
    return null;
  }
  const [issue] = error?.issues ?? [];
  return {
    span: valueSpan,
    message: `\`${[key, ...(issue?.path ?? [])].join(".")}\` is not valid: ${issue?.message ?? "it takes only `allow` and `deny`"}.`,
    remedy: "Correct the value, or remove the key to leave it blank.",
  };
}

function wrongVersion({ entries }: YamlBlock): ReadFailure | null {
  const entry = entries.find(({ key }) => key === "muster");
  if (entry?.value === MUSTER_VERSION) return null;
  const span = entry?.valueSpan ?? { start: 0, end: 0 };
  if (typeof entry?.value === "number" && entry.value > MUSTER_VERSION) {
    const message = `The file is in version ${entry.value} of Muster's format, and this Muster reads version ${MUSTER_VERSION}.`;
    return { span, message, remedy: "Update Muster." };
  }
  const remedy = `Start it with \`muster: ${MUSTER_VERSION}\`, with a plain space and no quotes.`;
  return {
    span,
    message: "The file does not say which version of Muster's format it is in.",
    remedy,
  };
}
