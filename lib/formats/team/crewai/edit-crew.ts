import { dequal } from "dequal";
import { findMember, type Team } from "@/lib/team/team";
import type { SourceFiles } from "../../content";
import { isRecord, type Json, type JsonRecord } from "../../json";
import { fileNameOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import { readYamlDocument } from "../../syntax/yaml-document";
import { editYamlDocument } from "../../syntax/yaml-document-edit";
import { formerPlaces, newFile, withText } from "../bundle-files";
import { type Crew, type Entries, entriesOf, namesIn, without } from "./crew";
import { crewFilesOf } from "./crew-files";
import { crewModule, isGenerated } from "./crew-module";
import { toolNamed } from "./crew-tools";
import { planCrew } from "./plan-crew";
import { readCrew } from "./read-crew";
import { requirementsOf } from "./run-files";

/** Keys of an agent that work only with the generated module. */
const GENERATED_KEYS = ["tools", "temperature", "max_tokens"];

/**
 * Plans a crew for the team that the files say and for the next, and carries over only what differs
 * between the two. So whatever a plan would drop or respell stays as the person wrote it.
 */
export function editCrew(files: SourceFiles, next: Team): SourceFiles {
  const { team, crew, failure } = readCrew(files);
  if (failure || dequal(team, next)) return files;
  const { agents, tasks, module } = crewFilesOf(files);
  const isOurs = module !== undefined && isGenerated(module.text);
  const keys = [...crew.agents.keys()];
  const plan = (of: Team): Crew => {
    // A person's own module knows an agent by its key, so there a renamed member keeps it.
    const agentKeys = formerPlaces(team, of).map((place, at) =>
      isOurs && team.members[place]?.id !== of.members[at]?.id ? undefined : keys[place],
    );
    const planned = planCrew(of, { agents: agentKeys, tasks: [...crew.tasks.keys()] });
    return isOurs ? planned : forOwnModule(planned, of, crew);
  };
  const before = plan(team);
  // A step whose member is half typed has no task in a plan, which is no reason to delete it.
  const isDangling = next.workflows[0]?.steps.some(({ member }) => !findMember(next, member));
  const after = { ...plan(next), ...(isDangling && !isOurs && { tasks: before.tasks }) };

  const textOf = (file: SourceFile): string => {
    if (file === agents) return editEntries(file.text, before.agents, after.agents);
    if (file === tasks) return editEntries(file.text, before.tasks, after.tasks);
    if (file === module && isOurs) return crewModule(after);
    const isOurList =
      fileNameOf(file.path) === "requirements.txt" && file.text === requirementsOf(before);
    return isOurs && isOurList ? requirementsOf(after) : file.text;
  };
  const edited = (file: SourceFile): SourceFile => withText(file, textOf(file));
  const [first, ...rest] = files;
  const needsTasks = !tasks && next.workflows.some(({ steps }) => steps.length > 0);
  const tasksPath = agents.path.replace(/[^/]*$/, "tasks.yaml");
  const added = needsTasks ? [newFile(tasksPath, editEntries("", new Map(), after.tasks))] : [];
  return [edited(first), ...rest.map(edited), ...added];
}

/** A person's own module has no methods for our tools, so a tool can be taken away but not added. */
function forOwnModule(planned: Crew, { members }: Team, written: Crew): Crew {
  const agents = [...planned.agents].map(([key, agent], at): [string, JsonRecord] => {
    const now = written.agents.get(key) ?? {};
    const allow = members[at]?.tools.allow;
    const tools = namesIn(now.tools).filter((name) => allow?.includes(toolNamed(name)) ?? true);
    const absent = GENERATED_KEYS.filter((name) => !(name in now));
    return [key, without({ ...agent, tools }, absent)];
  });
  return { ...planned, agents: new Map(agents) };
}

function editEntries(text: string, before: Entries, after: Entries): string {
  const { value } = readYamlDocument(text);
  const document = isRecord(value) ? value : {};
  const written = entriesOf(document);
  const isSameOrder = dequal([...before.keys()], [...after.keys()]);
  const unplanned = Object.keys(document).filter((key) => !before.has(key));
  const keys = isSameOrder ? Object.keys(document) : [...after.keys(), ...unplanned];
  const entries = keys.map((key): [string, Json] => {
    const [now, wanted] = [written.get(key), after.get(key)];
    if (!now || !wanted) return [key, wanted ?? document[key] ?? null];
    return [key, changed(now, before.get(key) ?? {}, wanted)];
  });
  return editYamlDocument(text, Object.fromEntries(entries));
}

function changed(now: JsonRecord, before: JsonRecord, after: JsonRecord): JsonRecord {
  const entries = Object.keys({ ...now, ...after }).flatMap((key): [string, Json][] => {
    const value = dequal(before[key], after[key]) ? now[key] : endingLike(now[key], after[key]);
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}

/** Text in a block ends with a line break, and stays in one only if the new text does too. */
function endingLike(now: Json | undefined, next: Json | undefined): Json | undefined {
  const isBlock = typeof now === "string" && now.endsWith("\n");
  return isBlock && typeof next === "string" && /[^\n]$/.test(next) ? `${next}\n` : next;
}
