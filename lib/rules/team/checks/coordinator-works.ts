import { WRITING_TOOLS } from "@/lib/formats/translate/access";
import { grants } from "@/lib/rules/grants";
import { listOf, quote } from "@/lib/rules/wording";
import type { Member } from "@/lib/team/member";
import { hasCoordinator } from "../demands";
import { eachMember } from "../each-member";
import { removeTools } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

const WORKING_TOOLS = [...WRITING_TOOLS, "Bash", "WebFetch", "WebSearch"];
const DOES_WORK =
  /^(?:writes?|drafts?|implements?|builds?|codes?|fix(?:es)?|analy[sz]es?|research(?:es)?|translates?|edits?|pays?|calculates?)\b|^(?:负责)?(?:撰写|编写|起草|开发|修复|翻译|计算)/i;
/** To write briefs or analyse a request in order to hand it on is still to coordinate. */
const COORDINATES =
  /\b(?:rout|dispatch|assign|delegat|coordinat|triag|hand|brief|plan)|分派|分配|路由|协调|调度|计划/i;

export const coordinatorWorks: TeamRule = {
  id: "coordinator-works",
  severity: "warning",
  title: "The coordinator routes, and leaves the work to others",
  why: "A coordinator that can do a job itself stops handing it on, and its workers' checks are skipped. This is judged by its description and the tools that it lists.",
  fixable: true,
  check({ team, profiles }) {
    if (team.members.length < 2 || !hasCoordinator(profiles)) return [];
    // In OpenClaw a manager's limits pass down, so it must hold its workers' tools.
    const judgesTools = !profiles.includes("openclaw");
    return eachMember(team, (member, name) => {
      if (member.id !== team.coordinator) return [];
      const problem = (judgesTools && byTools(member, name)) || byDescription(member, name);
      return problem ? [problem] : [];
    });
  },
};

function byTools({ tools }: Member, name: string): TeamProblem | null {
  const working = WORKING_TOOLS.filter((tool) => tools.allow && grants(tools, tool));
  if (working.length === 0) return null;
  return {
    path: ["tools"],
    message: `The coordinator ${name} has ${listOf(working)}, with which it can do its workers' jobs.`,
    remedy: "Leave it what it needs to read and route, and give the rest to a worker.",
    fix: removeTools(tools, working),
  };
}

function byDescription({ description }: Member, name: string): TeamProblem | null {
  if (!DOES_WORK.test(description.trim()) || COORDINATES.test(description)) return null;
  return {
    path: ["description"],
    message: `The coordinator ${name} does work of its own: ${quote(description)}.`,
    remedy: "Give that job to a worker, and let the coordinator route and sum up.",
  };
}
