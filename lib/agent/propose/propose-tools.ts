import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { ACTIONS } from "./actions";
import { mentions } from "./mentions";
import type { Medium } from "./topic";
import type { Proposed, Understanding } from "./understand";
import { listOf } from "./wording";

const READING = ["Read", "Grep", "Glob"];
const WRITING = ["Write", "Edit"];
const WEB = ["WebSearch", "WebFetch"];

const ON_THE_WEB =
  /\b(?:(?:on|from|search(?:es)?) the (?:web|internet)(?! \w*app)|online(?:$|[,.])|news|urls?|fact-checks?)(?!\w)|网上|新闻|联网/i;
const CHANGING =
  /^(?:never (?:directly |ever )?(?:edit|modify|change|alter|touch|write|rewrite|fix|apply|make (?:any )?(?:changes|edits))\b(?: or \w+)?(?: (?:any|the|a|to|source))*(?: (?:files?|code|anything|them|it|changes|fixes)(?: (?:itself|yourself|directly))?)?$|绝不(?:直接|自动)?(?:修改|改动|编辑|改)(?:任何)?(?:文件|代码|原文|内容)?$)/;
const RUNNING =
  /^never (?:run|execute) (?:any(?:thing)?|commands?|code|shell|scripts?)\b|^绝不(?:运行|执行)(?:任何)?(?:命令|代码|脚本)/;
const BROWSING = /\b(?:internet|web|online|network)\b|联网|上网/;
const READ_ONLY = "read only|report only|only report|只读";

/** Whether the sentence itself rules out changing files. */
export function forbidsChanges({ job }: Understanding): boolean {
  return (
    job.prohibitions.some((rule) => CHANGING.test(rule)) || mentions(job.claims, READ_ONLY) !== null
  );
}

export function canChangeFiles({ allow }: ToolPolicy): boolean {
  return allow?.includes("Edit") ?? true;
}

interface Circumstances {
  /** The answer to an open question. */
  alsoFixes: boolean;
  /** Its numbers come from a tool of their own. */
  hasFormula: boolean;
}

/** The least that the job needs. */
export function proposeTools(
  understanding: Understanding,
  medium: Medium,
  { alsoFixes, hasFormula }: Circumstances,
): Proposed<ToolPolicy> {
  const { job, lead, stance } = understanding;
  const kinds = [job.kind, ...job.tasks.map((task) => task.kind)].flatMap((kind) => kind ?? []);
  const granted = new Set(READING);
  for (const kind of kinds) {
    // Outside software there is nothing to run but a calculation.
    const mayRun = medium === "software" || kind === "calculate";
    // A reviewer who "writes a report" answers in the conversation.
    const isReport = kind === "write" && job.kind !== "write" && !rewrites(understanding);
    const needs = isReport ? [] : ACTIONS[kind].needs;
    for (const tool of needs) if (tool !== "Bash" || mayRun) granted.add(tool);
  }
  const fromTopic =
    lead?.fits && stance === "do" && job.kind !== "advise" ? (lead.topic.needs ?? []) : [];
  const writesCode = medium === "software" && job.kind === "write" && lead?.fits;
  const extra = [
    ...fromTopic,
    ...(writesCode ? ["Bash"] : []),
    ...(job.kind !== null && ON_THE_WEB.test(job.claims) ? WEB : []),
    ...(alsoFixes ? ["Edit"] : []),
  ];
  // With no data to load, a shell would only be a way round the formula.
  const loadsData = medium === "software" || job.source !== null || fromTopic.includes("Bash");
  const needsNoShell = hasFormula && !loadsData;
  const forbidden = [
    ...(needsNoShell ? ["Bash"] : []),
    ...(forbidsChanges(understanding) ? WRITING : []),
    ...(job.prohibitions.some((rule) => RUNNING.test(rule)) ? ["Bash"] : []),
    ...(job.prohibitions.some((rule) => BROWSING.test(rule)) ? WEB : []),
  ];
  const allow = COMMON_TOOLS.map(({ name }) => name).filter(
    (name) => (granted.has(name) || extra.includes(name)) && !forbidden.includes(name),
  );
  const reason = hasFormula
    ? "The least that it needs beside the tool that computes its numbers."
    : reasonFor(allow, understanding);
  return { value: { allow, deny: [] }, reason };
}

function rewrites({ job }: Understanding): boolean {
  return job.tasks.some((task) =>
    /^(?:rewrite|edit|update|polish|reword|改写|润色)$/.test(task.verb),
  );
}

function reasonFor(allow: readonly string[], { job }: Understanding): string {
  const uses = [
    allow.includes("Write") || allow.includes("Edit") ? "change files" : "",
    allow.includes("Bash")
      ? job.kind === "calculate"
        ? "run its calculations"
        : "run commands"
      : "",
    allow.includes("WebFetch") ? "look things up on the web" : "",
  ].filter(Boolean);
  if (uses.length > 0) return `It has to ${listOf(["read", ...uses])}, and gets nothing more.`;
  return job.kind === null
    ? "The sentence does not show what it needs, so it starts with reading only."
    : "Reading is all that this job needs, so it cannot change or run anything.";
}
