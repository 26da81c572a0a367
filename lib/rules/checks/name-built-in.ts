import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

const BUILT_IN: Partial<Record<FormatId, readonly string[]>> = {
  claude: ["general-purpose", "Explore", "Plan", "statusline-setup"],
  opencode: ["build", "plan", "general", "explore", "title", "summary", "compaction"],
};

export const nameBuiltIn: Rule = {
  id: "name-built-in",
  severity: "info",
  title: "The name is not that of a built-in agent",
  why: "An agent with a built-in's name takes its place, also where the host calls it for its own work. That is sometimes the intention.",
  fixable: false,
  judges: "agent",
  check({ agent: { name }, profiles }) {
    return FORMAT_IDS.filter((id) => profiles.includes(id) && BUILT_IN[id]?.includes(name)).map(
      (id) => ({
        field: "name",
        message: `${FORMAT_LABELS[id]} has a built-in agent named ${quote(name)}, which this one overrides.`,
        remedy: "Choose another name, unless that is what you want.",
      }),
    );
  },
};
