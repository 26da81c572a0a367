import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { exportsOf } from "@/lib/rules/exports";
import type { Rule } from "@/lib/rules/rule";

export const exportRefused: Rule = {
  id: "export-refused",
  severity: "error",
  title: "Every target loads the exported agent",
  why: "The agent is written for each target, and that file is read as the target's host reads it. This catches what no other rule explains.",
  fixable: false,
  judges: "agent",
  lastResort: true,
  yieldsTo: ["description-missing", "description", "prompt-empty", "copilot-prompt-length"],
  check(subject) {
    return exportsOf(subject).flatMap(({ to, files }) => {
      const host = seeAsHost(to, files[0]);
      if (!host || host.loads) return [];
      return {
        field: null,
        message: `${FORMAT_LABELS[to]} would not load the exported agent. ${host.reason}`,
        remedy: "Mend what it names, or drop this target.",
      };
    });
  },
};
