import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { exportsOf } from "@/lib/rules/exports";
import type { Rule } from "@/lib/rules/rule";

export const exportWidens: Rule = {
  id: "export-widens",
  severity: "warning",
  title: "No target gives the agent more access",
  why: "Some hosts cannot enforce a tool list. An export that widens access is refused until someone accepts it.",
  fixable: false,
  judges: "agent",
  check(subject) {
    return exportsOf(subject).flatMap(({ to, losses }) => {
      const widenings = losses.filter((loss) => loss.widens).map((loss) => loss.message);
      if (widenings.length === 0) return [];
      return {
        field: "tools",
        message: `Exported for ${FORMAT_LABELS[to]}, the agent gets wider access. ${widenings.join(" ")}`,
        remedy: "Accept the wider access when you export, or drop this target.",
      };
    });
  },
};
