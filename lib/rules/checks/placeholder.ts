import { spanOfField, spanOfPart } from "@/lib/rules/locate";
import { promptProse, spanOfMatch } from "@/lib/rules/prose";
import { MAX_FINDINGS_PER_RULE, type Problem, type Rule, type Subject } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

const LEFTOVERS = [
  /(?<=^[\s>*#-]{0,8}|[.:!] |<!-- ?)(?:TODO|FIXME|TBD)(?=:| - |\.?\s{0,4}$)/,
  /[[<](?:TODO|FIXME|PLACEHOLDER)\b[^\]>\n]{0,80}[\]>](?!\()/,
  /[[<](?:insert|fill in|replace with|describe your) [^\]>\n]{1,80}[\]>](?!\()/i,
  /[[<{](?:your|add|put|describe)[ _-][^\]>}\n]{1,60}[ _-]here[\]>}](?!\()/i,
  /(?<=\bYou are (?:an? |the )?)(?:\[[^\]\n]{2,60}\](?!\()|<[\w -]{2,60}>)/,
  /\blorem ipsum dolor\b/i,
  /(?<![$={])\{\{ ?[A-Za-z][\w-]{1,40} ?\}\}/,
  /[[【](?:待补充|待填写|在此填写)[^\]】\n]{0,40}[\]】]/,
];
/** Few lines hold any of these, and testing for them is ten times cheaper. */
const MAY_HOLD_ONE = /TODO|FIXME|TBD|[Ll]orem|[[<{【]/;
const INLINE_CODE = /`[^`]{1,200}`|"[^"]{1,200}"/g;
const HEADING = /^(#{1,6}) /;
/** Words with which a heading, or a line that ends in a colon, announces a form to fill in. */
const ANNOUNCES_TEMPLATE =
  /template|format|example|output|deliverable|report|respon|reply|variable|placeholder|模板|格式|示例|输出|交付/i;

export const placeholder: Rule = {
  id: "placeholder",
  severity: "warning",
  title: "No placeholder is left unfilled",
  why: "The model takes `TODO` or `[insert role]` literally. Code, quotations and sections that give an output template are left alone.",
  fixable: false,
  judges: "agent",
  check: (subject) => [...inFields(subject), ...inPrompt(subject)],
};

function findLeftover(text: string): RegExpExecArray | null {
  if (!MAY_HOLD_ONE.test(text)) return null;
  const plain = text.replace(INLINE_CODE, (code) => "·".repeat(code.length));
  return LEFTOVERS.map((pattern) => pattern.exec(plain)).find((match) => match !== null) ?? null;
}

function inFields(subject: Subject): Problem[] {
  return (["name", "description"] as const).flatMap((field) => {
    const [found] = findLeftover(subject.agent[field]) ?? [];
    if (!found) return [];
    const span = spanOfPart(subject.file.text, spanOfField(subject, field), found);
    return { field, span, ...wordingFor(found) };
  });
}

function inPrompt(subject: Subject): Problem[] {
  const problems: Problem[] = [];
  // The level of the heading that opened a template. Plain text ranks below every heading.
  let templateLevel: number | null = null;
  for (const line of promptProse(subject)) {
    if (problems.length >= MAX_FINDINGS_PER_RULE) break;
    const level = HEADING.exec(line.text)?.[1]?.length;
    if (level && templateLevel && level <= templateLevel) templateLevel = null;
    // The title names the agent, as in “# Report writer”, and announces nothing.
    const canAnnounce = level ? level > 1 : /[:：]\**$/.test(line.text.slice(-4));
    if (canAnnounce && ANNOUNCES_TEMPLATE.test(line.text)) templateLevel ??= level ?? 6;
    const match = templateLevel ? null : findLeftover(line.text);
    if (!match) continue;
    problems.push({ field: "prompt", span: spanOfMatch(line, match), ...wordingFor(match[0]) });
  }
  return problems;
}

function wordingFor(found: string): Pick<Problem, "message" | "remedy"> {
  return {
    message: `${quote(found)} looks like a placeholder that was never filled in.`,
    remedy: "Write the real text, or put it in backticks if the agent is meant to see it.",
  };
}
