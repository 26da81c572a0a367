import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { WRITING_TOOLS } from "@/lib/formats/translate/access";
import { grants, toolOf } from "@/lib/rules/grants";
import { promptProse } from "@/lib/rules/prose";
import type { Rule, Subject } from "@/lib/rules/rule";
import { listOf, quote } from "@/lib/rules/wording";

const ROLE = "agent|subagent|assistant|role|review\\w*|audit\\w*|analy\\w+|research\\w*|explor\\w+";
const SAYS_READ_ONLY = new RegExp(
  [
    `\\bread-only (?:[\\w-]{1,20} ){0,2}(?:${ROLE})\\b`,
    "\\byou(?: are|'re) (?:an? |strictly )?read-only\\b",
    "(?<=^|^[-*] |[.(] ?)read-only(?=[.:;)]|$)",
    // Only where the sentence ends there: “never edit files outside src” is a limit, not a role.
    "\\b(?:never|do not|does not|don't|must not|cannot) (?:modif(?:y|ies)|edits?|changes?)(?: or \\w{1,10})? (?:any )?(?:files?|code|anything)(?=\\*{0,2}(?:[.;!]|$| [—–-] (?!only)))",
    "只读(?:代理|智能体|角色|审查)|(?:不要|不得|禁止|绝不)修改任何文件(?=[。；]|$)",
  ].join("|"),
  "i",
);
/** Few lines hold any of these, and testing for them is far cheaper. */
const MAY_SAY_SO = /-only|(?:never|not|n't) (?:modif|edit|change)|只读|修改/i;
const REVIEWING_NAME = /(?:reviewer|auditor)$/i;
const SAYS_IT_WRITES = /\b(?:fix|implement|appl|writ|refactor|remediat|edit|updat|creat|generat)/i;

export const readOnlyRole: Rule = {
  id: "read-only-role",
  severity: "warning",
  title: "A read-only role cannot change files",
  why: "“Never modify files” in a prompt is a request; only the tool list enforces it. Where only the name suggests a reviewer, this is `info`.",
  fixable: true,
  judges: "agent",
  lastResort: true,
  check(subject) {
    const { agent, format } = subject;
    const writing = ["Write", "Edit"].filter((tool) => grants(agent.tools, tool));
    if (writing.length === 0 || !format.holds.includes("tools")) return [];
    const claim = readOnlyClaim(subject);
    const isReviewer = REVIEWING_NAME.test(agent.name) && !SAYS_IT_WRITES.test(agent.description);
    if (!claim && !isReviewer) return [];

    const role = claim ? `It says ${quote(claim)}` : "Its name suggests a read-only role";
    const access = agent.tools.allow ? `has ${listOf(writing)}` : `inherits ${listOf(writing)}`;
    return [
      {
        field: "tools",
        severity: claim ? "warning" : "info",
        message: `${role}, yet it ${access} and can change files.`,
        remedy: "Grant only the tools that it needs, such as Read, Grep and Glob.",
        fix: {
          title: "Take away the tools that write",
          safe: false,
          kind: "field",
          change: { tools: withoutWriting(agent.tools) },
        },
      },
    ];
  },
};

function readOnlyClaim(subject: Subject): string | null {
  for (const text of [
    subject.agent.description,
    ...promptProse(subject).map((line) => line.text),
  ]) {
    const claim = MAY_SAY_SO.test(text) && SAYS_READ_ONLY.exec(text)?.[0];
    if (claim) return claim;
  }
  return null;
}

function withoutWriting({ allow, deny }: ToolPolicy): ToolPolicy {
  const kept = allow?.filter((entry) => !WRITING_TOOLS.includes(toolOf(entry)));
  return { allow: kept ?? ["Read", "Grep", "Glob"].filter((tool) => !deny.includes(tool)), deny };
}
