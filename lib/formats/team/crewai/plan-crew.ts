import { dequal } from "dequal";
import type { Handoff, Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import type { JsonRecord } from "../../json";
import { translateModel } from "../../translate/model";
import { briefOf, withBrief } from "../brief";
import { BRIEF_KEY, keptBrief } from "../kept-brief";
import { CODE_KEYS, type Crew, without } from "./crew";
import { mayDelegate, methodsFor } from "./crew-tools";
import { isImported } from "./kept-tasks";
import { ID_KEY, idFromKey } from "./keys";
import { type KeysInUse, type Naming, namingOf } from "./naming";
import { handoffsOf } from "./read-flow";
import { routedTasks } from "./routed-tasks";
import { followsSteps, stepTasks } from "./step-tasks";

/** The crew that comes nearest to a team. Its agents are in the order of the members. */
export function planCrew(team: Team, inUse?: KeysInUse): Crew {
  const naming = namingOf(team, inUse);
  const tasks = followsSteps(team) ? stepTasks(team, naming) : routedTasks(team, naming);
  const agentsWith = (briefFor: (member: Member) => string): Crew["agents"] =>
    new Map(
      team.members.map((member) => [
        naming.keyOf(member),
        agentOf(member, briefFor(member), naming, naming.keyOf(member) === tasks.manager),
      ]),
    );

  const relay = tasks.manager !== null;
  const nameOf = (id: string): string => {
    const member = findMember(team, id);
    if (!member) return id;
    return relay ? naming.roleOf(member) : naming.keyOf(member);
  };
  // A manager is briefed as the coordinator, also in a team that names none.
  const manager = team.members.find((member) => naming.keyOf(member) === tasks.manager);
  const led = manager ? { ...team, coordinator: manager.id } : team;
  // An imported crew's text stays as it was, until a member has more to say than its tasks do.
  const implied = isImported(team) && handoffsOf({ ...tasks, agents: agentsWith(() => "") });
  const briefFor = (member: Member): string =>
    implied && !hasOwnContract(member, implied(member.id))
      ? (keptBrief(member, "crewai") ?? "")
      : briefOf(led, member, { nameOf, relay, soul: true });
  return { ...tasks, agents: agentsWith(briefFor) };
}

/** CrewAI names a model as OpenCode does: `provider/model`. */
export function llmOf({ model }: Member): string | null {
  return model === null ? null : translateModel(model, "opencode");
}

function agentOf(member: Member, brief: string, naming: Naming, manages: boolean): JsonRecord {
  // CrewAI refuses a manager that has tools.
  const tools = manages ? [] : methodsFor(member.tools);
  const settings = {
    [ID_KEY]: idFromKey(naming.keyOf(member)) === member.id ? null : member.id,
    llm: llmOf(member),
    temperature: member.temperature,
    max_tokens: countOf(member.maxTokens),
    max_rpm: countOf(member.rateLimits.requestsPerMinute),
    tools: tools.length > 0 ? tools : null,
    allow_delegation: mayDelegate(member.tools) || null,
  };
  return {
    role: naming.roleOf(member),
    goal: naming.text(member.description),
    ...without(member.hosts.crewai ?? {}, [BRIEF_KEY, "role", "goal", ...CODE_KEYS]),
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null)),
    backstory: naming.text(withBrief(member.prompt, brief)),
  };
}

function countOf(value: number | null): number | null {
  return value === null || value <= 0 ? null : Math.ceil(value);
}

function hasOwnContract(member: Member, implied: readonly Handoff[]): boolean {
  const { escalations, successCriteria, failureModes, doneWhen, soul } = member;
  return (
    [escalations, successCriteria, failureModes, doneWhen, soul].some(({ length }) => length > 0) ||
    (member.inputSchema ?? member.outputSchema) !== null ||
    member.handoffs.some((handoff) => !implied.some((other) => dequal(handoff, other)))
  );
}
