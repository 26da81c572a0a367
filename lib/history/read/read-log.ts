import type { RawFile } from "@/lib/formats/source-file";
import { readTable } from "@/lib/formats/table/read-table";
import { describeFailure } from "@/lib/result";
import { quote } from "../entry";
import { LONGEST_PROMPT, labelIn, namesIn, type Reading, textIn, tokensIn } from "./cells";

const names = (list: string): string[] => list.split(/,\s+/);

const COLUMNS = {
  prompt: names(`prompt, user prompt, request, user request, query, input, user input, message,
    user message, question, instruction, utterance, text, description, 提示词, 提示, 请求`),
  task: names(`task, task id, task name, task slug, run, run id, session, session id, ticket,
    ticket id, issue, job, job id, conversation id, trace id, id, 任务`),
  agent: names(`agent, agent name, agent id, specialist, taken by, took, handled by, routed to,
    assigned to, assignee, subagent, subagent type, agent that took it, the agent that took it,
    agent used, owner, handler, role, 智能体, 代理`),
  skills: names("skills, skill, skills used, used skills, skill names, capabilities, tags, 技能"),
  tokens: names(`context tokens, context token, ctx tokens, context token count, context size,
    domain tokens, domain context tokens, tokens, token count, tokens used, input tokens,
    prompt tokens, context, 上下文`),
  note: names(`gap note, gap notes, gap, gaps, missing specialist, missing role, missing agent,
    proposed role, suggested role, reflection, note, notes, comment, comments, 缺口, 备注`),
};

const TOTAL = /^(?:(?:grand )?totals?|sum|合计|总计):?$/i;
const SAYS_NOTHING = "The row has no prompt and no gap note. Give it a `prompt`.";

/** A JSON Lines or CSV log, with one request a row. */
export function readLog(file: RawFile): Reading {
  const { path } = file;
  const table = readTable(file, COLUMNS);
  if (!table.ok) {
    return { entries: [], problems: [{ path, line: 1, message: describeFailure(table.error) }] };
  }
  const { rows } = table.value;
  const problems = table.value.problems.map((problem) => ({ path, ...problem }));
  const hasPrompts = rows.some(({ cells }) => cells.prompt !== undefined);

  const entries = rows.flatMap(({ line, cells }) => {
    const task = textIn(cells.task);
    // Some logs have one column for both, and call the request its task.
    const isSentence = !hasPrompts && /\s|\P{ASCII}/u.test(task);
    const prompt = textIn(isSentence ? cells.task : cells.prompt, LONGEST_PROMPT);
    const gapNote = Array.isArray(cells.note)
      ? cells.note.flatMap((note) => labelIn(note) ?? []).join("; ") || null
      : labelIn(cells.note);
    const contextTokens = tokensIn(cells.tokens);
    if (prompt === "" && gapNote === null) {
      problems.push({ path, line, message: SAYS_NOTHING });
      return [];
    }
    // A spreadsheet's last row may add up the others.
    if (line === rows.at(-1)?.line && TOTAL.test(prompt) && !labelIn(cells.agent)) return [];
    if (contextTokens === undefined) {
      const message = `${quote(textIn(cells.tokens))} is not a number of context tokens. Write a whole number, or leave it empty.`;
      problems.push({ path, line, message });
      return [];
    }
    const [agent, skills] = [labelIn(cells.agent), namesIn(cells.skills)];
    return { task: isSentence ? "" : task, prompt, agent, skills, contextTokens, gapNote };
  });
  return { entries, problems: problems.sort((a, b) => a.line - b.line) };
}
