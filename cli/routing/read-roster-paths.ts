import fs from "node:fs";
import { readContent } from "@/lib/formats/agent-content";
import { decodeFile } from "@/lib/formats/encoding";
import { textOf } from "@/lib/formats/json";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { readTable } from "@/lib/formats/table/read-table";
import { describeFailure } from "@/lib/result";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import type { RosterAgent } from "@/lib/routing/router";
import { readSources, type SourceOptions, type TeamSource } from "../read-sources";
import { type Reading, readInputFile } from "./input-file";

const LIST_COLUMNS = { name: ["name"], description: ["description"] };
const JSON_LIST = /^\s*\[\s*[{\]]/;

interface Entry {
  agent: RosterAgent;
  path: string;
  line: number;
}

interface Entries {
  entries: Entry[];
  errors: FileError[];
}

/** The agents under PATHs, team members included. A PATH may also be a JSON list, or its file. */
export async function readRosterPaths(
  paths: readonly string[],
  options: SourceOptions,
): Promise<Reading<RosterAgent[]>> {
  const lists = await Promise.all(paths.map(listAt));
  const others = paths.filter((_, at) => !lists[at]);
  const parts = lists.flatMap((list) => (list ? entriesInList(list) : []));
  if (others.length > 0) parts.push(await entriesUnder(others, options));
  return {
    ...oneForEachName(parts.flatMap(({ entries }) => entries)),
    errors: parts.flatMap(({ errors }) => errors),
  };
}

async function listAt(path: string): Promise<RawFile | null> {
  if (!fs.existsSync(path)) {
    return JSON_LIST.test(path) ? { path: "(argument)", bytes: Buffer.from(path) } : null;
  }
  const file = await readInputFile(path);
  if (!file.ok) return null;
  const decoded = decodeFile(file.value);
  return decoded.ok && JSON_LIST.test(decoded.value.text) ? file.value : null;
}

function entriesInList(file: RawFile): Entries {
  const { path } = file;
  const table = readTable(file, LIST_COLUMNS);
  if (!table.ok) {
    const message = describeFailure({
      message: "The list holds no agent, or is not valid JSON.",
      remedy: 'Write it as `[{"name": "…", "description": "…"}]`.',
    });
    return { entries: [], errors: [{ path, line: 1, message }] };
  }
  const entries: Entry[] = [];
  const errors = table.value.problems.map((problem) => ({ path, ...problem }));
  for (const { line, cells } of table.value.rows) {
    const name = textOf(cells.name)?.trim();
    const description = textOf(cells.description) ?? "";
    if (name)
      entries.push({ path, line, agent: rosterAgentOf({ name, description, triggerCases: [] }) });
    else errors.push({ path, line, message: "The agent has no `name`. Give it one." });
  }
  return { entries, errors };
}

async function entriesUnder(paths: readonly string[], options: SourceOptions): Promise<Entries> {
  const { found, teams, errors } = await readSources(paths, options);
  const agents = found.map(({ label, content }) => ({
    agent: rosterAgentOf(readContent(content).agent),
    path: label,
    line: 1,
  }));
  return { entries: [...agents, ...(await membersOf(teams))], errors };
}

async function membersOf(teams: readonly TeamSource[]): Promise<Entry[]> {
  if (teams.length === 0) return [];
  const { readTeam } = await import("@/lib/formats/team/team-content");
  return teams.flatMap(({ label, content }) =>
    readTeam(content).team.members.map(({ id, description }) => ({
      agent: rosterAgentOf({ name: id, description, triggerCases: [] }),
      path: label,
      line: 1,
    })),
  );
}

/** A host knows one agent by a name. The same one written for two hosts deserves no remark. */
function oneForEachName(entries: readonly Entry[]): Omit<Reading<RosterAgent[]>, "errors"> {
  const byName = new Map<string, Entry>();
  const warnings: FileError[] = [];
  for (const entry of entries) {
    const { agent, path, line } = entry;
    const first = byName.get(agent.name);
    if (!first) {
      byName.set(agent.name, entry);
      if (agent.description.trim() === "") {
        const message = `\`${agent.name}\` has no description, so a host has little to choose it by.`;
        warnings.push({ path, line, message });
      }
    } else if (first.agent.description.trim() === agent.description.trim()) {
      first.agent = {
        ...first.agent,
        examples: [...new Set([...first.agent.examples, ...agent.examples])],
        counterExamples: [...new Set([...first.agent.counterExamples, ...agent.counterExamples])],
      };
    } else {
      const message = `\`${agent.name}\` is left out, as ${first.path}:${first.line} has that name too. Rename one.`;
      warnings.push({ path, line, message });
    }
  }
  return { value: [...byName.values()].map(({ agent }) => agent), warnings };
}
