import type { Binding, ComputedOutput } from "@/lib/catalog/binding";
import type { Capability } from "@/lib/catalog/capability";
import { coveredBy } from "@/lib/catalog/gaps/capability-id";
import { matchingTool } from "@/lib/catalog/gaps/matching-tool";
import { dataId, skillId } from "@/lib/catalog/listed";
import { mentions } from "./mentions";
import { chineseNumbers } from "./numbers/chinese-numbers";
import { englishNumbers } from "./numbers/english-numbers";
import type { Proposed, Understanding } from "./understand";
import { distinct } from "./wording";

const MOST_NUMBERS = 6;
/** Numbers that come of running something over a project's files, which no formula could give. */
const MEASURED =
  /coverage|latency|complexity|size|lines|time|throughput|usage|覆盖率|延迟|耗时|复杂度/i;

const NAME = "([a-z][\\w-]*)";
const USES =
  "(?:\\b(?:using|uses?|with|via|through|from|calls?|calling) (?:the |our |my )?|(?:使用|通过|调用|用|从) ?)";
const TOOL_ID = /\bmcp__[a-z\d](?:[\w-]*[a-z\d])?/gi;
const SERVER = new RegExp(`${USES}${NAME} ?的? ?MCP`, "gi");
const SKILL = new RegExp(`${USES}${NAME} ?(?:skill\\b|技能)`, "gi");
const SOURCE = new RegExp(
  `${USES}${NAME} ?的?(?:API\\b|data (?:source|feed)\\b|数据源|接口)`,
  "gi",
);
const NOT_A_NAME = /^(?:an?|the|our|my|any|its|their|rest|public|internal)$/i;

/** The numbers that the job concludes with, each with the tool that is named for it, if any. */
export function proposeComputed(
  { job, language, foreign, lead }: Understanding,
  catalog: readonly Capability[],
): Proposed<ComputedOutput[]> {
  const found = foreign ? [] : { en: englishNumbers, zh: chineseNumbers }[language](job);
  const isSoftware = lead?.topic.medium === "software";
  const value = distinct(found)
    .slice(0, MOST_NUMBERS)
    .map((label) => {
      const shell = isSoftware && MEASURED.test(label) ? "Bash" : null;
      return { label, tool: matchingTool(label, catalog)?.id ?? shell };
    });
  return {
    value,
    reason:
      value.length > 0
        ? "Your sentence has it conclude with these. Remove one only if it is not worked out."
        : "Your sentence names no number that it works out.",
  };
}

/** What the sentence names. A server or skill is required; a source only if it is registered. */
export function proposeBindings(
  { job: { claims } }: Understanding,
  catalog: readonly Capability[],
): Proposed<Binding[]> {
  const namesBy = (pattern: RegExp): string[] =>
    [...claims.matchAll(pattern)]
      .map(([, name = ""]) => name.toLowerCase())
      .filter((name) => !NOT_A_NAME.test(name));
  const sources = catalog.filter(({ kind, title }) => kind === "data" && mentions(claims, title));
  const required = [...(claims.match(TOOL_ID) ?? []), ...namesBy(SKILL).map(skillId)];
  const value = distinct(
    [
      ...[...required, ...sources.map(({ id }) => id)].map((id) => ({ id, required: true })),
      ...namesBy(SERVER).map((name) => ofServer(`mcp__${name}`, catalog)),
      ...namesBy(SOURCE).map((name) => ({ id: dataId(name), required: false })),
    ],
    ({ id }) => id,
  );
  return { value, reason: value.length > 0 ? "Your sentence names these." : "" };
}

/** Every required tool must be called in the test, so the person chooses among a server's. */
function ofServer(server: string, catalog: readonly Capability[]): Binding {
  const [only, ...others] = coveredBy(server, catalog);
  return { id: only && others.length === 0 ? only.id : server, required: true };
}
