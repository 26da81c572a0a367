import { oneLine } from "@/lib/agent/compose/sentences";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent, SourceFiles, TeamContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { keyOf } from "@/lib/formats/export-item";
import type { Written } from "@/lib/formats/format";
import { FORMATS } from "@/lib/formats/formats";
import { safeSegment, stemOf } from "@/lib/formats/paths";
import type { SourceFile } from "@/lib/formats/source-file";
import { newFile, withText } from "@/lib/formats/team/bundle-files";
import { MANIFEST } from "@/lib/formats/team/claude-plugin/layout";
import { ignoredKeys } from "@/lib/formats/team/claude-plugin/write-plugin";
import { convertTeam, movedFiles } from "@/lib/formats/team/convert-team";
import { readJsonFile, withJson } from "@/lib/formats/team/json-file";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { approximated } from "@/lib/formats/team/team-losses";
import { listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { firstFree } from "@/lib/text/slugify";
import { neededFormulas } from "../formula-config/needed-formulas";
import type { DesignLoss, LiveDesign } from "./marketplace";
import type { Shelf } from "./shelves";

const LONGEST_DESCRIPTION = 200;

/** A plugin's own texts, under its folder, before it knows of the others. */
export interface PluginParts {
  files: SourceFiles;
  losses: DesignLoss[];
  needsFormulas: boolean;
  /** By what a design calls an agent of the library: its name here, and its design. */
  agents: Map<string, { id: string; slug: string }>;
}

/** `bundled` are the ids of the skills that it will hold. */
export function pluginParts(shelf: Shelf, bundled: ReadonlySet<string>): PluginParts {
  return shelf.kind === "team"
    ? teamParts(shelf, shelf.designs[0], bundled)
    : agentParts(shelf.name, shelf.designs);
}

function teamParts(
  { name, wanted }: Shelf,
  { slug, content }: LiveDesign<TeamContent>,
  bundled: ReadonlySet<string>,
): PluginParts {
  const { team } = readTeam(content);
  const renamed = name === wanted ? content : changeTeam(content, { ...team, name });
  const { files, losses } = convertTeam(renamed, "claude-plugin", { bundled });
  const root = files[0].path.slice(0, -MANIFEST.length);
  const [manifest, ...rest] = movedFiles(files, (path) => path.slice(root.length));
  const own = readJsonFile(manifest).value;
  return {
    files: [withJson(manifest, { ...own, description: own.description || team.name }), ...rest],
    losses: losses.map((loss) => ({ ...loss, slug })),
    needsFormulas: neededFormulas(team.members).length > 0,
    agents: new Map(),
  };
}

function agentParts(name: string, designs: readonly LiveDesign<AgentContent>[]): PluginParts {
  const files = new Map<string, SourceFile>();
  const losses: DesignLoss[] = [];
  const agents: PluginParts["agents"] = new Map();
  const read = designs.map((design) => ({ ...design, agent: readContent(design.content).agent }));
  for (const { slug, content, agent } of read) {
    // A skill stays one, since a plugin can hold both.
    const format = FORMATS[content.format === "skill" ? "skill" : "claude"];
    const folder = format.id === "skill" ? "skills" : "agents";
    const pathOf = (id: string): string => `${folder}/${safeSegment(id)}${format.suffix}`;
    const written = loadable(content, format.id === "skill" ? "skill" : "claude");
    const converted = format.read(written.files).agent;
    const wanted = converted.name || stemOf(written.files[0].path);
    const id = firstFree(wanted, (candidate) => files.has(keyOf(pathOf(candidate))));
    const [file] = id === converted.name ? written.files : format.edit(written.files, { name: id });
    files.set(keyOf(pathOf(id)), { path: pathOf(id), text: file.text, encoding: "utf-8" });
    if (format.id !== "skill") agents.set(agent.name, { id, slug });

    const clash = `Another agent in this plugin has the same name, so this one is \`${id}\`.`;
    const all = [
      ...(id === wanted ? [] : [approximated("name", clash)]),
      ...written.losses,
      ...ignoredKeys(converted),
    ];
    losses.push(...all.map((loss) => ({ ...loss, slug })));
  }

  const [only, ...others] = read.map(({ agent }) => agent);
  const description =
    only && others.length === 0
      ? shortened(only.description)
      : `${plural(read.length, "agent")}: ${listOf(read.map(({ agent }) => agent.name))}.`;
  const manifest = withText(newFile(MANIFEST), JSON.stringify({ name, description }, null, 2));
  const needsFormulas = neededFormulas(read.map(({ agent }) => agent)).length > 0;
  return { files: [manifest, ...files.values()], losses, needsFormulas, agents };
}

/** A file keeps its text, unless it is read only by leniency, which validation does not show. */
function loadable(content: AgentContent, to: "claude" | "skill"): Written {
  const { agent, irregularities } = readContent(content);
  const written = convertContent(content, to);
  if (content.format !== to || irregularities.length === 0) return written;
  return FORMATS[to].write(agent, stemOf(written.files[0].path));
}

/** An agent's description goes on to tell the router when to call it. A shelf needs only its start. */
function shortened(description: string): string {
  const line = Array.from(oneLine(description.split(/\\n|<example>/)[0] || description));
  if (line.length <= LONGEST_DESCRIPTION) return line.join("");
  const start = line.slice(0, LONGEST_DESCRIPTION).join("");
  return /^.{40,}[.!?。](?= |$)/u.exec(start)?.[0] ?? `${start.replace(/\s\S{0,30}$/, "")}…`;
}
