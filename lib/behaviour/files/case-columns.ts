import type { TableRow } from "@/lib/formats/table/table";

const names = (list: string): string[] => list.split(", ");

/** Case, spaces and punctuation make no difference to a name. The first is the one that Muster writes. */
export const CASE_COLUMNS = {
  input: names(
    "input, prompt, user input, user prompt, user message, test input, question, query, request, message, task, utterance, text, 输入, 问题, 提示词",
  ),
  contains: names(
    "contains, must contain, should contain, contain, includes, must include, should include, expected contains, expect contains, keywords, 包含",
  ),
  not_contains: names(
    "not_contains, does not contain, doesn't contain, must not contain, should not contain, not contain, excludes, must not include, should not include, forbidden, 不包含",
  ),
  shouldTrigger: names(
    "should_trigger, trigger, triggers, should get, should route, 应触发, 是否触发",
  ),
  pattern: names(
    "pattern, regex, regexp, regular expression, matches, matches pattern, must match, 正则",
  ),
  json_schema: names("json_schema, schema, output schema, fits json schema"),
  tool_called: names(
    "tool_called, tools called, calls tool, must call, should call, expected tool, expected tools, tool, tools, 调用工具",
  ),
  tool_not_called: names(
    "tool_not_called, tools not called, does not call tool, must not call, should not call, forbidden tool, forbidden tools",
  ),
  numbers_traced: names("numbers_traced, trace numbers, traced, gives computed numbers"),
  rubric: names(
    "rubric, meets rubric, llm rubric, criteria, judge, expected behaviour, expected behavior, 评分标准",
  ),
  nonGoal: names("non_goal, non goals"),
  assertions: names("assertions, assert, checks"),
  assertion: names("assertion, assertion type, check"),
  value: names("value, assertion value, argument"),
  canned: names("canned, canned results, canned tool results, tool results, mocks"),
  agent: names("expected agent, agent, route, routes to"),
  expected: names(
    "expected, expected output, expected answer, expected text, expected result, expected response, expect, answer, ideal, 期望, 预期, 期望输出, 预期输出",
  ),
  id: names("id, case id, test id, 编号"),
  name: names("name, title, case, case name, test, test name, test case, description, 名称"),
};

export type CaseCells = TableRow<keyof typeof CASE_COLUMNS>["cells"];
