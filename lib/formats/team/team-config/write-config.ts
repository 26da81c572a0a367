import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { RoleType } from "@/lib/team/vocabulary";
import type { SourceFiles } from "../../content";
import type { Json } from "../../json";
import type { SourceFile } from "../../source-file";
import { readYamlDocument } from "../../syntax/yaml-document";
import { editYamlDocument, writeYamlDocument } from "../../syntax/yaml-document-edit";
import { formerPlaces, newFile, withText } from "../bundle-files";
import { inferRoleType } from "../infer-role-type";
import { rewriteShape, writeShape } from "../shape/write-shape";
import { entryOf } from "./agent-entry";
import { arrangeConfig } from "./arrange-config";
import { assumedPattern, configOf } from "./config-fields";
import { failureOf } from "./config-problems";
import { CONFIG_SHAPE } from "./config-schema";
import { type PlacedPrompt, placePrompts } from "./edit-prompts";
import { CONFIG_PATH, hasUsualName, scenarioPathsFor } from "./find-configs";
import { type OpenConfig, openConfig } from "./open-config";
import { withOwnKeys } from "./own-keys";
import { editScenarios, SCENARIOS_PATH, writeScenarios } from "./scenarios-file";
import { refreshedWorkflow, WORKFLOW_PATH, workflowText } from "./workflow-file";

const LAYOUT = { compact: ["properties"], spaced: ["agents", "workflows"] };

export function writeConfig(team: Team): SourceFiles {
  const prompts = placePrompts(team, [], { inFiles: true, taken: [] });
  const agents = team.members.map((member, index) => {
    return entryOf(member, {
      role_type: statedRoleType(team, member),
      system_prompt: prompts[index]?.said ?? "",
    });
  });
  const written = writeShape(CONFIG_SHAPE, configOf(team, agents, team.pattern));
  return [
    newFile(CONFIG_PATH, writeYamlDocument(withAllOwnKeys(written, team, undefined, []), LAYOUT)),
    ...prompts.flatMap(({ file }) => file ?? []),
    newFile(WORKFLOW_PATH, workflowText(team)),
    newFile(SCENARIOS_PATH, writeScenarios(team)),
  ];
}

export function editConfig(files: SourceFiles, team: Team): SourceFiles {
  const open = openConfig(files);
  if (failureOf(open)) return files;
  const [definition, ...others] = files;
  const origins = formerPlaces(open.team, team);
  const promptFiles = new Set(
    open.seats.map(({ source }) => source.kind === "file" && source.file),
  );
  const hasPromptFiles = others.some((file) => promptFiles.has(file));
  const prompts = placePrompts(
    team,
    origins.map((origin) => open.seats[origin]),
    {
      inFiles:
        hasPromptFiles ||
        (hasUsualName(definition) && !open.seats.some(({ source }) => source.kind === "inline")),
      taken: others.filter((file) => !promptFiles.has(file)).map(({ path }) => path),
    },
  );

  const placed = new Map(prompts.flatMap(({ file }) => (file ? [[file.path, file]] : [])));
  const kept = others.flatMap((file) => {
    if (promptFiles.has(file)) return placed.get(file.path) ?? [];
    if (file === open.scenarios?.source) return editScenarios(file, team);
    return file.path === WORKFLOW_PATH ? refreshedWorkflow(file, team) : file;
  });
  const added = [...placed.values()].filter((file) => !kept.includes(file));
  // New prompts join the others, ahead of the pages about the whole team.
  const at = kept.findLastIndex((file) => placed.has(file.path)) + 1;
  return [
    editDefinition(definition, open, team, origins, prompts),
    ...kept.toSpliced(at, 0, ...added),
    ...(open.scenarios || team.scenarios.length === 0 ? [] : newScenariosFile(files, team)),
  ];
}

/** The file is changed by the difference between two spellings of the team, so its own forms stay. */
function editDefinition(
  definition: SourceFile,
  { team: said, config }: OpenConfig,
  team: Team,
  origins: readonly number[],
  prompts: readonly PlacedPrompt[],
): SourceFile {
  const { agents, team: header } = config.value;
  const agentsBefore = said.members.map((member, index) => {
    const { role_type = null, system_prompt = "" } = agents[index] ?? {};
    return entryOf(member, { role_type, system_prompt });
  });
  const agentsAfter = team.members.map((member, index) => {
    const isStated = Boolean(agents[origins[index] ?? -1]?.role_type);
    const role_type = isStated ? member.roleType : statedRoleType(team, member);
    return entryOf(member, { role_type, system_prompt: prompts[index]?.said ?? "" });
  });
  const staysUnsaid =
    header.communication_pattern === null && team.pattern === assumedPattern(team.coordinator);
  const before = configOf(said, agentsBefore, header.communication_pattern);
  const after = configOf(team, agentsAfter, staysUnsaid ? null : team.pattern);

  const written = withAllOwnKeys(
    rewriteShape(CONFIG_SHAPE, config.written, before, after),
    team,
    said,
    origins,
  );
  const { restore } = arrangeConfig(readYamlDocument(definition.text).value);
  return withText(definition, editYamlDocument(definition.text, restore(written), LAYOUT));
}

function statedRoleType(team: Team, member: Member): RoleType | null {
  return inferRoleType(member, member.id === team.coordinator) === member.roleType
    ? null
    : member.roleType;
}

function withAllOwnKeys(
  written: Json,
  team: Team,
  said: Team | undefined,
  origins: readonly number[],
): Json {
  return team.members.reduce(
    (value, member, index) =>
      withOwnKeys(value, ["agents", index], member, said?.members[origins[index] ?? -1]),
    withOwnKeys(written, [], team, said),
  );
}

/** Another program's scenarios keep their file, and ours go beside it. */
function newScenariosFile(files: SourceFiles, team: Team): SourceFile[] {
  const path = scenarioPathsFor(files[0]).find((free) => files.every((file) => file.path !== free));
  return path === undefined ? [] : [newFile(path, writeScenarios(team))];
}
