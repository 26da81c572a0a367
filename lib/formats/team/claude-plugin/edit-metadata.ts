import type { Team } from "@/lib/team/team";
import { isRecord, type JsonRecord } from "../../json";
import type { SourceFile } from "../../source-file";
import { markdown } from "../../syntax/markdown";
import { withoutBrief } from "../brief";
import { withPromptAndBrief } from "../briefed-file";
import { newFile } from "../bundle-files";
import { readJsonFile, withJson } from "../json-file";
import { keptBrief } from "../kept-brief";
import { type Plugin, qualified, README, SETTINGS } from "./layout";
import { readmeBrief, readmeText, requalified } from "./plugin-texts";

/** One edit of a plugin: what its files said, and what they are to say. */
export interface Change {
  plugin: Plugin;
  before: Team;
  team: Team;
  /** The plugin's name afterwards. */
  name: string;
  isNew: boolean;
}

export function manifestOf({
  plugin: { manifest },
  before,
  team,
  name,
  isNew,
}: Change): JsonRecord {
  const next = new Map(Object.entries(manifest));
  const set = (key: string, value: string | null) =>
    value ? next.set(key, value) : next.delete(key);
  const isRenamed = isNew || team.name !== before.name;
  if (isRenamed) {
    set("name", name);
    set("displayName", team.name === name ? null : team.name);
  }
  if (team.version && team.version !== before.version) set("version", team.version);
  if (team.description !== before.description) set("description", team.description);
  if (team.owner !== before.owner || (isRenamed && team.owner === "")) {
    const author = isRecord(manifest.author) ? manifest.author : {};
    next.set("author", { ...author, name: team.owner || team.name || name });
  }
  return Object.fromEntries(next);
}

/** Only as the main agent is a coordinator held to its members. A plugin that opts out stays so. */
export function editSettings({
  plugin,
  before,
  team,
  name,
  isNew,
}: Change): SourceFile | undefined {
  const file = plugin.settings ?? newFile(SETTINGS);
  const { agent, ...others } = readJsonFile(file).value;
  const isSame = team.coordinator === before.coordinator && name === plugin.name;
  if (!isNew && (agent === undefined || isSame)) return undefined;
  const main = team.coordinator !== null && { agent: qualified(name, team.coordinator) };
  return withJson(file, { ...main, ...others });
}

export function editReadme(change: Change, bundled: ReadonlySet<string>): SourceFile | undefined {
  const { plugin, before, team, name, isNew } = change;
  if (!plugin.readme && !isNew && team.mission === "") return undefined;
  const file = plugin.readme ?? newFile(README);
  const isSame = !isNew && team.mission === before.mission && team.name === before.name;
  const text = isSame ? withoutBrief(markdown.parse(file).prompt) : readmeText(team);
  const kept = team.workflows.length === 0 ? keptBrief(team, "claude-plugin") : null;
  return withPromptAndBrief(file, text, (had) =>
    had || isNew ? (kept && requalified(kept, team, name)) || readmeBrief(team, name, bundled) : "",
  );
}
