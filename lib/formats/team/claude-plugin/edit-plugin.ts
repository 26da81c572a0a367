import { dequal } from "dequal";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import type { Member } from "@/lib/team/member";
import { agentOf } from "@/lib/team/member-agent";
import type { Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import { claude } from "../../claude";
import type { SourceFiles } from "../../content";
import type { Written } from "../../format";
import { safeSegment, stemOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import { withPromptAndBrief } from "../briefed-file";
import { formerPlaces, withDistinctIds } from "../bundle-files";
import { delegatingTo } from "../delegation";
import { withJson } from "../json-file";
import { hasContract, keptBrief } from "../kept-brief";
import { type Change, editReadme, editSettings, manifestOf } from "./edit-metadata";
import { openPlugin, qualified } from "./layout";
import { pluginBrief, requalified } from "./plugin-texts";
import { bundledSkills, readPlugin } from "./read-plugin";

export function editPlugin(
  files: SourceFiles,
  wanted: Team,
  bundled: ReadonlySet<string> = bundledSkills(files),
): SourceFiles {
  const team = withDistinctIds(wanted);
  const [definition, ...rest] = files;
  const plugin = openPlugin(files);
  const before = readPlugin(files).team;
  const name = team.name === before.name && plugin.name ? plugin.name : slugFor(team.name);
  const change = { plugin, before, team, name, isNew: definition.text === "" };
  const places = formerPlaces(before, team);

  // Keyed by the old path, so that every file keeps its place in the bundle.
  const edited = new Map(rest.map((file) => [file.path, file]));
  for (const [at, { file }] of plugin.agents.entries()) {
    if (!places.includes(at)) edited.delete(file.path);
  }
  const freePath = (id: string) => {
    const pathOf = (stem: string) => `agents/${stem}.md`;
    const isTaken = (path: string) =>
      edited.has(path) || [...edited.values()].some((file) => file.path === path);
    return pathOf(firstFree(safeSegment(id), (stem) => isTaken(pathOf(stem))));
  };
  for (const [at, member] of team.members.entries()) {
    const old = before.members[places[at] ?? -1];
    const own = plugin.agents[places[at] ?? -1]?.file;
    const file = editMember(change, member, old, own);
    const follows = own && old && old.id !== member.id && stemOf(own.path) === old.id;
    const path = own && !follows ? own.path : freePath(member.id);
    edited.set(own?.path ?? path, path === file.path ? file : { ...file, path });
  }
  for (const file of [editSettings(change), editReadme(change, bundled)]) {
    if (file) edited.set(file.path, file);
  }
  return [withJson(definition, manifestOf(change)), ...edited.values()];
}

/** A member's file as Claude Code takes it, before its brief is added. */
export function writeAgentFile(team: Team, member: Member, plugin: string): Written {
  const agent: Agent = { ...agentOf(member), soul: "" };
  const workers = team.members.filter(({ id }) => id !== member.id);
  const names =
    member.id === team.coordinator ? workers.map(({ id }) => qualified(plugin, id)) : [];
  const { tools, losses } = delegatingTo(agent.tools, names);
  const written = claude.write({ ...agent, tools }, member.id);
  return { files: written.files, losses: [...losses, ...written.losses] };
}

function editMember(change: Change, member: Member, old?: Member, own?: SourceFile): SourceFile {
  const { team, name } = change;
  const exported = writeAgentFile(team, member, name).files;
  const [file] =
    own && old
      ? claude.edit([own], changedFields(change, member, old, claude.read(exported).agent))
      : exported;
  return withPromptAndBrief(file, member.prompt, (had) => {
    if (hasContract(team, member)) return pluginBrief(team, member, name);
    const kept = keptBrief(member, "claude-plugin");
    if (kept !== null) return requalified(kept, team, name);
    return had || !own || member.soul !== "" ? pluginBrief(team, member, name) : "";
  });
}

/** A field that changes is written as an export would write it, so that the plugin always loads. */
function changedFields(change: Change, member: Member, old: Member, exported: Agent): AgentChange {
  const { plugin, before, team, name } = change;
  const [was, is] = [agentOf(old), agentOf(member)];
  const ids = ({ members }: Team) => members.map(({ id }) => id);
  const [led, leads] = [old.id === before.coordinator, member.id === team.coordinator];
  const callsOthers = name !== plugin.name || !dequal(ids(before), ids(team));
  const fields = (
    ["name", "description", "tools", "model", "color", "skills", "hosts"] as const
  ).filter(
    (field) =>
      !dequal(was[field], is[field]) ||
      (field === "tools" && (led !== leads || (leads && callsOthers))),
  );
  return Object.fromEntries(fields.map((field) => [field, exported[field]]));
}
