import { decodeFile } from "@/lib/formats/encoding";
import type { RawFile, SourceFile } from "@/lib/formats/source-file";
import type { HostView } from "@/lib/hosts/host-view";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import type { RealHost, SeenAgent } from "./real-host";

/** What can be both predicted and seen of one file. */
export type Outcome =
  | "not loaded"
  | { name: string; description: string; tools: string[] | "fails when called" | "left alone" };

/** All three are keyed by path. An agent that no file explains is in `seen` under its name. */
export interface Comparison {
  predicted: Record<string, Outcome>;
  seen: Record<string, Outcome>;
  agents: Map<string, SeenAgent & { wasLeftAlone: boolean }>;
}

interface Candidate {
  file: RawFile;
  view: HostView;
  /** Calling it would run its hooks or need its MCP servers, so it is only listed. */
  reachesOut: boolean;
}

const HOOKS_OR_SERVERS = /^\[*(mcp_?servers|hooks)\s*[:=.\]]/im;

/** Gives the files to the real host and to our model of it. */
export async function compareWithModel(
  host: RealHost,
  files: readonly RawFile[],
): Promise<Comparison> {
  const comparison: Comparison = { predicted: {}, seen: {}, agents: new Map() };
  for (const batch of withoutNamesakes(files.map((file) => candidateOf(host, file)))) {
    const leaveAlone = batch.flatMap(({ view, reachesOut }) =>
      view.loads && reachesOut ? view.name : [],
    );
    const { agents } = await host.observe(
      batch.map(({ file }) => file),
      new Set(leaveAlone),
    );
    const pathByName = new Map<string, string>();
    for (const candidate of batch) {
      const { file, view } = candidate;
      comparison.predicted[file.path] = predictedOutcome(host, candidate);
      comparison.seen[file.path] = "not loaded";
      if (view.loads) pathByName.set(view.name, file.path);
    }
    for (const agent of agents) {
      const path = pathByName.get(agent.name) ?? agent.name;
      const wasLeftAlone = leaveAlone.includes(agent.name);
      comparison.seen[path] = seenOutcome(host, agent, wasLeftAlone);
      comparison.agents.set(path, { ...agent, wasLeftAlone });
    }
  }
  return comparison;
}

export function decode(file: RawFile): SourceFile {
  const decoded = decodeFile(file);
  if (!decoded.ok) throw new Error(`${file.path}: ${decoded.error.message}`);
  return decoded.value;
}

export function grants(
  policy: { tools: string[] | null; denied: string[] },
  tool: string,
): boolean {
  const isListed = policy.tools?.some((entry) => entry === tool || entry.startsWith(`${tool}(`));
  return (isListed ?? true) && !policy.denied.includes(tool);
}

function candidateOf(host: RealHost, file: RawFile): Candidate {
  const source = decode(file);
  const view = seeAsHost(host.id, source);
  if (!view) throw new Error(`There is no model of ${host.id}.`);
  const tools = (view.loads && view.tools) || [];
  const hasOnlyMcpTools = tools.length > 0 && tools.every((tool) => tool.startsWith("mcp__"));
  return { file, view, reachesOut: hasOnlyMcpTools || HOOKS_OR_SERVERS.test(source.text) };
}

/** A host keeps one agent of each name, so a second with that name waits for another start. */
function withoutNamesakes(candidates: readonly Candidate[]): Candidate[][] {
  const batches: Candidate[][] = [];
  const counts = new Map<string, number>();
  for (const candidate of candidates) {
    const key = candidate.view.loads ? candidate.view.name : candidate.file.path;
    const index = counts.get(key) ?? 0;
    counts.set(key, index + 1);
    batches[index] = [...(batches[index] ?? []), candidate];
  }
  return batches;
}

function predictedOutcome(host: RealHost, { view, reachesOut }: Candidate): Outcome {
  if (!view.loads) return "not loaded";
  const { name, description } = view;
  if (reachesOut) return { name, description, tools: "left alone" };
  if (view.failsWhenCalled) return { name, description, tools: "fails when called" };
  return { name, description, tools: Object.keys(host.tools).filter((tool) => grants(view, tool)) };
}

function seenOutcome(host: RealHost, agent: SeenAgent, wasLeftAlone: boolean): Outcome {
  const { name, description, call } = agent;
  if (!call) return { name, description, tools: wasLeftAlone ? "left alone" : "fails when called" };
  const tools = Object.entries(host.tools)
    .filter(([, spellings]) => spellings.some((tool) => call.tools.includes(tool)))
    .map(([tool]) => tool);
  return { name, description, tools };
}
