import { languageOf } from "@/lib/agent/propose/parse/language";
import { type Member, makeMember } from "@/lib/team/member";
import { memberFrom } from "@/lib/team/member-agent";
import { makeTeam, type Team } from "@/lib/team/team";
import { claude } from "../../claude";
import type { SourceFiles } from "../../content";
import { isRecord, textOf } from "../../json";
import { markdown } from "../../syntax/markdown";
import { briefIn, withoutBrief } from "../brief";
import { placeIn } from "../bundle-files";
import { delegatesOf, withoutDelegation } from "../delegation";
import { placeInJson, readJsonFile } from "../json-file";
import { keepingBrief } from "../kept-brief";
import { placeInBody, placeOfKey } from "../place-in-markdown";
import type { ReadProblem, TeamReading } from "../team-format";
import { openPlugin, type Plugin, type PluginAgent, qualified } from "./layout";
import { missionIn, pluginBrief, readmeBrief } from "./plugin-texts";

const FORMAT = "claude-plugin";

export function readPlugin(files: SourceFiles): TeamReading {
  const [definition] = files;
  const plugin = openPlugin(files);
  const { agents, readme } = plugin;
  const team = teamOf(plugin, bundledSkills(files));
  return {
    team,
    problems: agents.flatMap((agent, at) => agentProblems(plugin, agent, at)),
    failure: readJsonFile(definition).problem ?? manifestFailure(files, plugin),
    locate([part, at, key], within) {
      const index = part === "coordinator" ? 0 : Number(at);
      const file = (part === "members" || part === "coordinator") && agents[index]?.file;
      if (file && key === "prompt")
        return placeInBody(file, team.members[index]?.prompt ?? "", within);
      if (file) {
        const isHeld = claude.keys.some((known) => known.key === key);
        return placeOfKey(file, isHeld ? String(key) : "name");
      }
      if (part === "mission" && readme) return placeInBody(readme, team.mission, within);
      return placeInJson(
        definition,
        part === undefined ? [] : [part === "owner" ? "author" : part],
      );
    },
  };
}

export function bundledSkills(files: SourceFiles): Set<string> {
  return new Set(files.flatMap(({ path }) => /^skills\/([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? []));
}

function teamOf(plugin: Plugin, bundled: ReadonlySet<string>): Team {
  const { manifest, agents, coordinator } = plugin;
  const name = textOf(manifest.displayName) ?? plugin.name;
  const description = textOf(manifest.description) ?? "";
  const author = textOf(isRecord(manifest.author) ? manifest.author.name : manifest.author);
  const readme = plugin.readme ? markdown.parse(plugin.readme).prompt : "";
  const words = [name, description, ...agents.map(({ agent }) => agent.description)].join(" ");
  const bare = makeTeam({
    name,
    description,
    language: languageOf(words) ?? "en",
    version: textOf(manifest.version),
    // A plugin must have an author, so a team with no owner is its own.
    owner: author === name ? "" : (author ?? ""),
    coordinator: coordinator?.id ?? null,
    mission: missionIn(readme, name),
    members: agents.map((agent) => memberOf(agent, agent === coordinator, bundled)),
  });
  return {
    ...keepingBrief(bare, FORMAT, briefIn(readme), () => readmeBrief(bare, plugin.name, bundled)),
    members: bare.members.map((member, at) => {
      const found = briefIn(agents[at]?.agent.prompt ?? "");
      return keepingBrief(member, FORMAT, found, () => pluginBrief(bare, member, plugin.name));
    }),
  };
}

function memberOf(
  { id, agent }: PluginAgent,
  coordinates: boolean,
  bundled: ReadonlySet<string>,
): Member {
  const skills = [...bundled].map((skill) => ({
    id: skill,
    sourceType: "local" as const,
    skillPath: `skills/${skill}/SKILL.md`,
    verified: true,
  }));
  const base = makeMember({ id, roleType: coordinates ? "coordinator" : "specialist", skills });
  // That a coordinator may call its members goes without saying in a team.
  const tools = coordinates ? withoutDelegation(agent.tools) : agent.tools;
  return memberFrom({ ...agent, tools, prompt: withoutBrief(agent.prompt) }, null, base);
}

function manifestFailure([definition]: SourceFiles, { name, agents }: Plugin): ReadProblem | null {
  const failure = (message: string, remedy: string): ReadProblem => {
    return { ...placeIn(definition), message, remedy, path: null, severity: "error" };
  };
  if (name === "") return failure("The plugin has no `name`.", "Give it one, in kebab case.");
  if (agents.length > 0) return null;
  return failure("The plugin has no agents.", "Put a Markdown file for each member in `agents/`.");
}

function agentProblems(plugin: Plugin, { file, agent }: PluginAgent, at: number): ReadProblem[] {
  const { failure } = claude.read([file]);
  if (failure) return [{ ...failure, file: file.path, path: ["members", at], severity: "error" }];

  const problem = (message: string, remedy: string): ReadProblem => {
    const path = ["members", at, "tools"];
    return { ...placeOfKey(file, "tools"), message, remedy, path, severity: "error" };
  };
  const ids = plugin.agents.map(({ id }) => id);
  const prefix = qualified(plugin.name, "");
  return delegatesOf(agent.tools).flatMap((name) => {
    if (ids.includes(name)) {
      const message = `\`Agent(${name})\` means the project's agent of that name, and not the plugin's.`;
      return [problem(message, `Write \`${prefix}${name}\`.`)];
    }
    if (!name.startsWith(prefix) || ids.includes(name.slice(prefix.length))) return [];
    return [problem(`The plugin has no agent \`${name}\`.`, "Correct the name, or remove it.")];
  });
}
