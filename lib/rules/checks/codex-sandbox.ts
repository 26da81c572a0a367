import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";

export const codexSandbox: Rule = {
  id: "codex-sandbox",
  severity: "info",
  title: "A Codex agent does not rely on a read-only sandbox",
  why: 'Codex accepts `sandbox_mode = "read-only"` in an agent, but runs it in its parent\'s sandbox. It is `info`, because no change to the file helps.',
  fixable: false,
  judges: "file",
  check(subject) {
    const entry = entryNamed(subject, "sandbox_mode");
    if (entry?.value !== "read-only") return [];
    return [
      {
        field: "tools",
        span: entry.valueSpan,
        message:
          "Codex does not apply an agent's read-only sandbox: the agent can write wherever its parent can.",
        remedy: "Start the session itself read-only when that must hold.",
      },
    ];
  },
};
