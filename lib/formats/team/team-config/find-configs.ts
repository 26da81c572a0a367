import { isRecord } from "../../json";
import { fileNameOf, stemOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import type { Bundle } from "../team-format";
import type { Config } from "./config-schema";
import { readConfigFile } from "./open-config";
import { promptSourceOf } from "./prompt-source";
import { isOurScenarios, SCENARIOS_PATH } from "./scenarios-file";
import { WORKFLOW_PATH } from "./workflow-file";

export const CONFIG_PATH = "team-config.yaml";

const USUAL_NAME = /^team[-_]config\.ya?ml$/i;
const YAML_NAME = /\.(?:ya?ml|json)$/i;
const OTHER_KIND = /\.(?:md|markdown|toml|py|muster\.ya?ml)$/i;
const LISTS_MEMBERS = /(?:^|[\s"'{,])(?:agents|members)["']?\s*:/i;

export function hasUsualName({ path }: SourceFile): boolean {
  return USUAL_NAME.test(fileNameOf(path));
}

/** Where a team's scenarios may be, in order of preference. Other teams may share its folder. */
export function scenarioPathsFor(definition: SourceFile): string[] {
  const own = `${stemOf(definition.path)}.${SCENARIOS_PATH}`;
  return hasUsualName(definition)
    ? [SCENARIOS_PATH, own]
    : [own, `${stemOf(definition.path)}.muster-${SCENARIOS_PATH}`];
}

export function findConfigs(files: readonly SourceFile[], insist: boolean): Bundle[] {
  const definitions = files.filter((file) => isConfig(file, insist));
  return definitions.map((found) => {
    const root = found.path.slice(0, -fileNameOf(found.path).length);
    const relative = (file: SourceFile): SourceFile => ({
      ...file,
      path: file.path.slice(root.length),
    });
    const definition = relative(found);
    const near = files
      .filter((file) => file.path.startsWith(root) && !definitions.includes(file))
      .map(relative);
    const isGuest =
      !hasUsualName(found) && definitions.some((other) => other.path === root + CONFIG_PATH);
    return { root, files: [definition, ...belongings(definition, near, isGuest)] };
  });
}

function isConfig(file: SourceFile, insist: boolean): boolean {
  const { path, text } = file;
  if (OTHER_KIND.test(path) || /^muster:/m.test(text) || isOurScenarios(file)) return false;
  if (hasUsualName(file)) return true;
  const isPlain = YAML_NAME.test(path) || !/\.(?!txt$)\w+$/.test(fileNameOf(path));
  if (!(isPlain || insist) || !LISTS_MEMBERS.test(text) || path.endsWith(SCENARIOS_PATH))
    return false;

  const { value, written, failure } = readConfigFile(file);
  if (failure) return insist || (/^team\s*:/m.test(text) && /^[ \t]*agents\s*:/m.test(text));
  const { team, coordinator, agents } = value;
  if (insist) return agents.length > 0 || team.name !== "";
  if (team.communication_pattern !== null) return true;
  const hasContracts = agents.some(
    (agent) => agent.handoff_rules.length + agent.escalation.length > 0,
  );
  // A list of people has `members` with roles, and a host's index has `agents` without a team.
  const callsThemAgents = isRecord(written) && "agents" in written && agents.length > 0;
  const hasTeam = /^[ \t{]*["']?team["']?\s*:/m.test(text) || coordinator.agent_id !== null;
  return hasContracts || (callsThemAgents && hasTeam);
}

function belongings(
  definition: SourceFile,
  near: readonly SourceFile[],
  isGuest: boolean,
): SourceFile[] {
  const config = readConfigFile(definition).value;
  const byPath = new Map(near.map((file) => [file.path, file]));
  const sources = config.agents.map((entry) => promptSourceOf(entry, byPath));
  const prompts = new Set(sources.map((source) => source.kind === "file" && source.file));
  const isAtHome = hasUsualName(definition);
  return near.filter((file) => {
    const { path, text } = file;
    if (prompts.has(file) || scenarioPathsFor(definition).includes(path)) return true;
    if (path !== WORKFLOW_PATH && path !== SCENARIOS_PATH)
      return isAtHome && /^agents\/[^/]+\/prompt\.md$/.test(path);
    return !isGuest && ((isAtHome && text.includes("```mermaid")) || isAbout(text, config));
  });
}

/** It names the team, or most of its members. */
function isAbout(page: string, { team, agents }: Config): boolean {
  const spaced = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const words = spaced(page);
  const isNamed = (name: string): boolean =>
    spaced(name).trim() !== "" && words.includes(spaced(name));
  const named = agents.filter(({ id, role }) => isNamed(id) || isNamed(role));
  return (
    named.length * 2 > agents.length ||
    (isNamed(team.name) && (named.length > 0 || spaced(team.name).trim().includes(" ")))
  );
}
