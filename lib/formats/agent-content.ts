import { dequal } from "dequal";
import { type Agent, type AgentChange, type AgentField, blankAgent } from "@/lib/agent/agent";
import { type AgentContent, SCHEMA_VERSION, type SourceFiles } from "./content";
import type { AgentFormat, Reading } from "./format";
import { FORMAT_IDS, type FormatId } from "./format-id";
import { FORMATS } from "./formats";
import { AGENT_FIELDS } from "./set-fields";
import type { SourceFile } from "./source-file";
import { tidyPrompt } from "./syntax/lines";

const readings = new WeakMap<AgentContent, Reading>();

/** The files as their format reads them, with the sidecar's fields merged into the agent. */
export function readContent(content: AgentContent): Reading {
  const known = readings.get(content);
  if (known) return known;
  const format = FORMATS[content.format];
  const inFiles = format.read(content.files);
  const { hosts, ...fields } = content.sidecar;
  const standing = AGENT_FIELDS.filter(
    (field) => field in fields && stands(format, content, inFiles.agent, field),
  );
  const agent = {
    ...inFiles.agent,
    ...pick(fields, standing),
    hosts: mergeHosts(hosts ?? {}, inFiles.agent.hosts),
  };
  const reading = { ...inFiles, agent };
  readings.set(content, reading);
  return reading;
}

export function changeContent(content: AgentContent, change: AgentChange): AgentContent {
  const { agent } = readContent(content);
  const wanted =
    change.prompt === undefined ? change : { ...change, prompt: tidyPrompt(change.prompt) };
  const changed = AGENT_FIELDS.filter(
    (field) => wanted[field] !== undefined && !dequal(wanted[field], agent[field]),
  );
  if (changed.length === 0) return content;

  const format = FORMATS[content.format];
  const held = changed.filter((field) => format.holds.includes(field));
  const files = held.length > 0 ? format.edit(content.files, pick(wanted, held)) : content.files;
  const next = { ...agent, ...pick(wanted, changed) };
  // Keys that the files held are the files' to say: an edit of the tools may have changed them.
  const hosts =
    wanted.hosts && changed.includes("hosts") ? wanted.hosts : (content.sidecar.hosts ?? {});
  return { ...content, files, sidecar: sidecarFor({ ...next, hosts }, format, files) };
}

export function createContent(agent: Agent, formatId: FormatId): AgentContent {
  const format = FORMATS[formatId];
  const { name, description, prompt, tools, model, color } = agent;
  // An export bends these to the host. A draft keeps them as given, and the rules say what is amiss.
  const files = format.edit(format.write(agent, "agent").files, {
    name,
    description,
    prompt,
    tools,
    model,
    color,
  });
  const sidecar = sidecarFor({ ...agent, prompt: tidyPrompt(prompt) }, format, files);
  return { schemaVersion: SCHEMA_VERSION, kind: "agent", format: formatId, files, sidecar };
}

export function contentOf(file: SourceFile, format: FormatId): AgentContent {
  return { schemaVersion: SCHEMA_VERSION, kind: "agent", format, files: [file], sidecar: {} };
}

export function targetsOf(content: AgentContent): FormatId[] {
  const { targets } = readContent(content).agent;
  return targets.length > 0 ? targets : [content.format];
}

/**
 * The sidecar may hold a finer value for a field that is in the files: `blue` where OpenCode needs
 * a hex colour. The text is the truth, so that value stands only while the text still says it.
 */
function stands(
  format: AgentFormat,
  { files, sidecar }: AgentContent,
  inFiles: Agent,
  field: AgentField,
): boolean {
  if (sidecar[field] === undefined) return false;
  if (!format.holds.includes(field)) return true;
  return dequal(
    format.read(format.edit(files, pick(sidecar, [field]))).agent[field],
    inFiles[field],
  );
}

/** What the files do not say of the agent. */
function sidecarFor(agent: Agent, format: AgentFormat, files: SourceFiles): AgentChange {
  const inFiles = format.read(files).agent;
  const hosts = blankAgent().hosts;
  for (const id of FORMAT_IDS) {
    const left = Object.entries(agent.hosts[id] ?? {}).filter(
      ([key]) => !Object.hasOwn(inFiles.hosts[id] ?? {}, key),
    );
    if (left.length > 0 && id !== format.id) hosts[id] = Object.fromEntries(left);
  }
  const differing = AGENT_FIELDS.filter(
    (field) => field !== "hosts" && !dequal(agent[field], inFiles[field]),
  );
  return { ...pick(agent, differing), ...(Object.keys(hosts).length > 0 && { hosts }) };
}

function mergeHosts(sidecar: Agent["hosts"], inFiles: Agent["hosts"]): Agent["hosts"] {
  const hosts = { ...sidecar };
  for (const id of FORMAT_IDS) if (inFiles[id]) hosts[id] = { ...sidecar[id], ...inFiles[id] };
  return hosts;
}

function pick(source: AgentChange, fields: readonly AgentField[]): AgentChange {
  return Object.fromEntries(fields.map((field) => [field, source[field]]));
}
