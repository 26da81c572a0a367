import { describe, expect, it } from "vitest";
import { contentOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { FormatId } from "@/lib/formats/format-id";
import type { Encoding } from "@/lib/formats/source-file";
import { type CheckOptions, checkContent } from "@/lib/rules/check";
import type { Finding, Severity } from "@/lib/rules/finding";
import { applyFix } from "@/lib/rules/fix";
import type { Rule } from "@/lib/rules/rule";

export const DESCRIPTION = "Plans watering for orchard trees. Use when soil moisture drops.";
export const PROMPT = "You plan the week's watering from the soil readings.";

/** A sound definition, but for the parts that a test names. */
export interface Sample extends CheckOptions {
  format?: FormatId;
  path?: string;
  encoding?: Encoding;
  /** As written after the key. Null leaves the key out. */
  name?: string | null;
  description?: string | null;
  /** Further lines of frontmatter or TOML. */
  keys?: string;
  prompt?: string;
  /** The whole file, in place of the parts above. */
  text?: string;
}

export function textOf(sample: Sample = {}): string {
  const { name = "orchard", description = DESCRIPTION, keys, prompt = PROMPT } = sample;
  const isToml = sample.format === "codex";
  const entries = Object.entries({ name, description })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => (isToml ? `${key} = "${value}"` : `${key}: ${value}`));
  const more = keys ? [keys] : [];
  return isToml
    ? [...entries, `developer_instructions = """\n${prompt}\n"""`, ...more, ""].join("\n")
    : ["---", ...entries, ...more, "---", "", prompt, ""].join("\n");
}

export function sampleContent(sample: Sample = {}): AgentContent {
  const { format = "claude", encoding = "utf-8" } = sample;
  const path = sample.path ?? (format === "skill" ? "orchard/SKILL.md" : "orchard.md");
  return contentOf({ path, encoding, text: sample.text ?? textOf(sample) }, format);
}

function textUnder({ files }: AgentContent, { start, end }: Finding): string {
  const lines = files[0].text.split(/\r\n?|\n/).slice(start.line - 1, end.line);
  const beyond = (lines.at(-1)?.length ?? 0) - (end.column - 1);
  const joined = lines.join("\n");
  return joined.slice(start.column - 1, joined.length - beyond);
}

interface Fault extends Sample {
  /** Part of the message. */
  says: string;
  /** The rule's own, unless given. */
  severity?: Severity;
  /** The text that is underlined. */
  at?: string;
  /** Part of the file after the fix, which is safe or not as the key says. */
  fixed?: string;
  offers?: string;
}

/** Each fault gives one finding of the rule, and no second error for the same cause. */
export function ruleTable(
  rule: Rule,
  table: { passes: Record<string, Sample>; reports: Record<string, Fault> },
): void {
  const own = (content: AgentContent, options: CheckOptions) =>
    checkContent(content, options).filter((finding) => finding.rule === rule.id);

  describe(rule.id, () => {
    it.each(Object.entries(table.passes))("passes %s", (_, sample) => {
      expect(own(sampleContent(sample), sample)).toEqual([]);
    });

    it.each(Object.entries(table.reports))("reports %s", (_, fault) => {
      const content = sampleContent(fault);
      const [finding, ...more] = own(content, fault);
      if (!finding)
        return expect.fail(`Nothing but ${JSON.stringify(checkContent(content, fault))}`);
      expect(more).toEqual([]);
      expect(finding.message).toContain(fault.says);
      expect(finding.severity).toBe(fault.severity ?? rule.severity);
      if (fault.at !== undefined) expect(textUnder(content, finding)).toBe(fault.at);
      if (!isForLegion(fault)) {
        const others = checkContent(content, fault).filter((other) => other.rule !== rule.id);
        expect(others.filter((other) => other.severity === "error")).toEqual([]);
      }

      const result = fault.fixed ?? fault.offers;
      expect(finding.fix?.safe).toBe(result === undefined ? undefined : "fixed" in fault);
      if (!finding.fix) return;
      const mended = applyFix(content, finding.fix);
      expect(rule.fixable).toBe(true);
      expect(mended.files[0].text).toContain(result);
      expect(own(mended, fault)).toEqual([]);
    });
  });
}

/** The short sample fails several of Legion's checks at once. */
function isForLegion({ format, profiles }: Sample): boolean {
  return format === "legion" || (profiles?.includes("legion") ?? false);
}
