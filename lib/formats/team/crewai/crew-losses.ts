import { dequal } from "dequal";
import { isFormulaId } from "@/lib/ship/formula-config/needed-formulas";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { Loss } from "../../format";
import { FORMAT_LABELS } from "../../format-id";
import type { JsonRecord } from "../../json";
import { toolLosses } from "../../translate/tool-losses";
import { approximated, BRIEFED, type Fates, lossesOf, mergeMemberLosses } from "../team-losses";
import { CODE_KEYS, type Crew, namesIn } from "./crew";
import { mayDelegate, toolNamed } from "./crew-tools";
import { isImported, keptTasks } from "./kept-tasks";
import { type Naming, namingOf } from "./naming";
import { llmOf } from "./plan-crew";
import { handoffsOf, isDelegated, stepsOf } from "./read-flow";
import { followsSteps } from "./step-tasks";

const HOST = FORMAT_LABELS.crewai;

export function crewLosses(team: Team, crew: Crew): Loss[] {
  const naming = namingOf(team);
  const ofMembers = team.members.map((member) => ({
    id: member.id,
    losses: memberLosses(member, crew, naming),
  }));
  return [
    ...routingLosses(team, crew),
    ...mergeMemberLosses(ofMembers),
    ...codeLosses([...keptTasks(team).values()]),
    ...lossesOf(team, fatesOf(team)),
  ];
}

/** Much of what is `kept` here is reported on below, where more can be said of it. */
function fatesOf(team: Team): Fates {
  const isBriefed = !isImported(team) && team.members.some(({ id }) => id === team.coordinator);
  const overview = isBriefed ? "briefed" : "lost";
  return {
    format: "crewai",
    team: {
      name: "kept",
      description: "kept",
      pattern: "kept",
      coordinator: "kept",
      mission: overview,
      workflows: followsSteps(team) ? "kept" : overview,
    },
    member: {
      ...BRIEFED.member,
      soul: "briefed",
      id: "kept",
      role: "kept",
      description: "kept",
      prompt: "kept",
      tools: "kept",
      model: "kept",
      temperature: "kept",
      maxTokens: "kept",
      rateLimits: "kept",
      handoffs: "kept",
    },
  };
}

function routingLosses(team: Team, crew: Crew): Loss[] {
  const implied = handoffsOf(crew);
  const isExact = team.members.every(({ id, handoffs }) => dequal(handoffs, implied(id)));
  const losses = isExact ? [] : [approximated("handoffs", describeRouting(team, crew))];
  if (
    team.members.length > 1 &&
    team.pattern !== (isDelegated(crew) ? "hub-and-spoke" : "pipeline")
  ) {
    const how =
      crew.manager === null ? "one member works at a time" : "a manager passes all work on";
    losses.push(
      approximated("pattern", `${HOST} cannot run this ${team.pattern} as it is: ${how}.`),
    );
  }
  const [first, ...others] = team.workflows;
  const isWhole = others.length === 0 && dequal(first?.steps ?? [], stepsOf(crew));
  if (followsSteps(team) && !isWhole) {
    const message = "The first workflow's members and actions are the tasks. Nothing else is kept.";
    losses.push(approximated("workflows", message));
  }
  return losses;
}

function describeRouting(team: Team, crew: Crew): string {
  if (isDelegated(crew)) return "The manager delegates by handoffs that the prompts say in words.";
  if (followsSteps(team))
    return "The tasks run in the workflow's order, whatever the handoffs say.";
  return crew.conditional.length > 0
    ? "Each member judges its own handoffs and names who is next. The other tasks are skipped."
    : "The handoffs become the order of the tasks, and each task gets whole answers as its context.";
}

function memberLosses(member: Member, crew: Crew, naming: Naming): Loss[] {
  const key = naming.keyOf(member);
  const agent = crew.agents.get(key) ?? {};
  const losses = [
    ...toolsLost(member, agent, key === crew.manager),
    ...codeLosses([member.hosts.crewai ?? {}]),
  ];
  const { role, description, prompt, soul, model } = member;
  if ([role, description, prompt, soul].some((text) => naming.text(text) !== text)) {
    const message = `${HOST} would take \`{word}\` for a placeholder, so it is written \`{word }\`.`;
    losses.push(approximated("prompt", message));
  }
  if (role.trim() !== "" && naming.roleOf(member) !== naming.text(role.trim())) {
    losses.push(approximated("role", `${HOST} finds an agent by its role, so its key is added.`));
  }
  if (model !== null && model !== "inherit" && llmOf(member) === null) {
    losses.push(
      lost("model", `${HOST} has no name for \`${model}\`, so its default model is used.`),
    );
  }
  if (member.rateLimits.tokensPerMinute !== null) {
    losses.push(lost("rateLimits", `${HOST} limits requests a minute, but not tokens.`));
  }
  return losses;
}

function toolsLost({ tools }: Member, agent: JsonRecord, manages: boolean): Loss[] {
  if (manages) {
    // Its delegating is the team's own routing, and so no wider access.
    const hasMore = tools.allow?.some((name) => !/^Agent\b/.test(name)) ?? true;
    return hasMore
      ? [lost("tools", `${HOST} lets a manager delegate, and use no other tool.`)]
      : [];
  }
  // An export gives it these through `mcps`.
  const formulas = tools.allow?.filter(isFormulaId) ?? [];
  const allow = [
    ...namesIn(agent.tools).map(toolNamed),
    ...(mayDelegate(tools) ? ["Agent"] : []),
    ...formulas,
  ];
  return toolLosses(tools, { allow, deny: [] }, HOST, `${HOST} grants whole tools only.`);
}

function codeLosses(entries: readonly JsonRecord[]): Loss[] {
  return CODE_KEYS.filter((key) => entries.some((entry) => key in entry)).map((key) =>
    lost(key, `\`${key}\` names Python in the crew's own module, so it is left out.`),
  );
}

function lost(field: string, message: string): Loss {
  return { field, fate: "lost", message, widens: false };
}
