import type { Member } from "@/lib/team/member";
import { entryOf, findMember, type Step, type Team } from "@/lib/team/team";
import { type JsonRecord, textOf } from "../../json";
import { paragraphs } from "../brief-markdown";
import { type Entries, namesIn } from "./crew";
import { isImported, keptTasks, ownKeysOf } from "./kept-tasks";
import { idFromKey } from "./keys";
import type { Naming } from "./naming";
import { inputParagraph, needsManager, type Tasks } from "./routed-tasks";
import { TASK_WORDS } from "./task-words";

type Job = Pick<Step, "member" | "action">;

/** Whether the tasks are the first workflow's steps, rather than made from the handoffs. */
export function followsSteps(team: Team): boolean {
  if (isImported(team)) return true;
  const hasRouting = needsManager(team) || team.members.some(({ handoffs }) => handoffs.length > 0);
  return !hasRouting && (team.workflows[0]?.steps.length ?? 0) > 0;
}

/** A task for each step, with all that the imported task behind it had. */
export function stepTasks(team: Team, naming: Naming): Tasks {
  const words = TASK_WORDS[team.language];
  const manager = managerOf(team);
  const jobs = jobsOf(team, manager);
  const origins = originsOf(jobs, keptTasks(team), naming);
  const renamed = new Map<string, string>();
  const tasks = new Map<string, JsonRecord>();

  for (const job of jobs) {
    const member = findMember(team, job.member);
    if (!member) continue;
    const [oldKey, old = {}] = origins.get(job) ?? [];
    const key = naming.taskKey(oldKey ?? `${naming.keyOf(member)}_task`);
    const context = namesIn(old.context).flatMap((name) => renamed.get(name) ?? []);
    // An imported crew takes its input through placeholders of its own.
    const input = isImported(team) ? "" : inputParagraph(team);
    tasks.set(key, {
      description: paragraphs([naming.text(job.action) || words.doYourPart, input]),
      expected_output: textOf(old.expected_output)?.trim() ?? words.result,
      ...(member !== manager && { agent: naming.keyOf(member) }),
      ...ownKeysOf(old),
      // An empty list gives a task no context, where no list gives it all that came before.
      ...((context.length > 0 || isEmptyList(old.context)) && { context }),
    });
    if (oldKey !== undefined) renamed.set(oldKey, key);
  }
  const [first] = tasks.keys();
  const conditional = namesIn(team.hosts.crewai?.conditional)
    .flatMap((name) => renamed.get(name) ?? [])
    .filter((key) => key !== first);
  return { tasks, manager: manager && naming.keyOf(manager), conditional };
}

function managerOf(team: Team): Member | null {
  const coordinator = findMember(team, team.coordinator);
  const steps = team.workflows[0]?.steps ?? [];
  const onlyManages = steps.length > 0 && steps.every(({ member }) => member !== coordinator?.id);
  const manages = needsManager(team) || (onlyManages && coordinator?.roleType === "coordinator");
  return manages ? (coordinator ?? null) : null;
}

/** A member that is handed work needs a task, unless a manager can delegate one of its own to it. */
function jobsOf(team: Team, manager: Member | null): Job[] {
  const steps = team.workflows[0]?.steps.filter(({ member }) => findMember(team, member)) ?? [];
  const entry = entryOf(team);
  const jobs: Job[] = steps.length > 0 || !entry ? steps : [{ member: entry.id, action: "" }];
  if (jobs.some(({ member }) => member === manager?.id)) return jobs;
  const targets = new Set(team.members.flatMap(({ handoffs }) => handoffs.map((it) => it.target)));
  const idle = [...targets].filter(
    (id) => id !== manager?.id && !jobs.some((it) => it.member === id),
  );
  return [...jobs, ...idle.map((member) => ({ member, action: "" }))];
}

/** A step has no key, so it is known by its text, or where that was changed, by its member. */
function originsOf(
  jobs: readonly Job[],
  kept: Entries,
  naming: Naming,
): Map<Job, [string, JsonRecord]> {
  const saysSame = (job: Job, task: JsonRecord): boolean =>
    naming.text(job.action) === textOf(task.description)?.trim();
  const isSameMember = (job: Job, { agent }: JsonRecord): boolean =>
    typeof agent !== "string" || idFromKey(agent) === job.member;
  const isSame = (job: Job, task: JsonRecord): boolean =>
    saysSame(job, task) && isSameMember(job, task);

  const free = new Map(kept);
  const origins = new Map<Job, [string, JsonRecord]>();
  for (const matches of [isSame, saysSame, isSameMember]) {
    for (const job of jobs.filter((candidate) => !origins.has(candidate))) {
      const origin = [...free].find(([, task]) => matches(job, task));
      if (!origin) continue;
      origins.set(job, origin);
      free.delete(origin[0]);
    }
  }
  return origins;
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}
