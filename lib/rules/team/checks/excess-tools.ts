import { WRITING_TOOLS } from "@/lib/formats/translate/access";
import { listOf } from "@/lib/rules/wording";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { holdsContracts } from "../demands";
import { eachMember } from "../each-member";
import { removeTools, setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

const WRITES =
  /\b(?:writ|edit|fix|correct|revis|record|log|sav|updat|annotat|report)|写|编辑|修改|修正|记录|保存|更新|报告/i;
const RUNS =
  /\b(?:run|execut|script|command|shell|bash|terminal|code\b|test|quer(?:y|ies)|sql|comput|calculat|reproduc|build|deploy|debug|install|develop|engineer|analy[sz]|statistic|git\b)|运行|执行|脚本|命令|代码|测试|查询|计算|复现|部署|调试|开发|分析|统计/i;
const BROWSES =
  /\b(?:web|online|internet|research|search|source|look(?:s|ing)? up|lookup|api|url|link|site|brows|fetch|enrich|documentation|docs\b|public|fact|competitor|market)|网|搜索|检索|调研|研究|来源|查找|查询|链接|接口|资料|核实/i;

/** For each kind of tool, whether a member has a use for it. */
const NEEDS: readonly { tools: readonly string[]; isMet(member: Member, team: Team): boolean }[] = [
  {
    tools: WRITING_TOOLS,
    isMet: ({ roleType, role, description }) =>
      roleType !== "validator" || WRITES.test(`${role} ${description}`),
  },
  { tools: ["Bash"], isMet: (member) => member.roleType === "data" || says(member, RUNS) },
  {
    tools: ["WebFetch", "WebSearch"],
    isMet: (member) => ["interface", "data"].includes(member.roleType) || says(member, BROWSES),
  },
  {
    tools: ["Agent"],
    isMet: ({ roleType, handoffs }, { pattern }) =>
      roleType === "coordinator" || pattern === "mesh" || handoffs.length > 0,
  },
];

export const excessTools: TeamRule = {
  id: "excess-tools",
  severity: "warning",
  title: "A member has only the tools that its job needs",
  why: "Whatever a member reads can steer it, and its tools are the damage that it can do. A validator needs no tool that writes, and the shell or the web need a reason in the role, description or prompt. A scoped grant such as `Bash(git diff:*)` passes.",
  fixable: true,
  check({ team, profiles }) {
    return eachMember(team, (member, name) => {
      const { allow, deny } = member.tools;
      if (allow === null || allow.includes("*")) {
        return holdsContracts(profiles) && deny.length === 0 ? [unlimited(name)] : [];
      }
      if (member.id === team.coordinator) return [];
      const excess = NEEDS.flatMap(({ tools, isMet }) => {
        const held = tools.filter((tool) => allow.includes(tool) && !deny.includes(tool));
        return held.length > 0 && !isMet(member, team) ? held : [];
      });
      if (excess.length === 0) return [];
      return [
        {
          path: ["tools"],
          message: `${name} has ${listOf(excess)}, which nothing in its job as ${JOBS[member.roleType]} calls for.`,
          remedy: "Take away what it does not need, or say in its description what that is for.",
          fix: removeTools(member.tools, excess),
        },
      ];
    });
  },
};

const JOBS: Record<Member["roleType"], string> = {
  coordinator: "a coordinator",
  specialist: "a specialist",
  validator: "a validator",
  interface: "an interface",
  data: "a data member",
};

function says({ role, description, prompt }: Member, words: RegExp): boolean {
  return [role, description, prompt].some((text) => words.test(text));
}

function unlimited(name: string): TeamProblem {
  return {
    path: ["tools"],
    message: `${name} has every tool of the host, Bash and Write included.`,
    remedy: "List only the tools that it needs.",
    fix: setValue("Allow only Read, Grep and Glob", ["tools", "allow"], ["Read", "Grep", "Glob"]),
  };
}
