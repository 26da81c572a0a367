import { promptProse, spanOfMatch } from "@/lib/rules/prose";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

const HOME = /(?<![\w/.])(?:\/Users\/|\/home\/|[A-Z]:\\Users\\)([\w.-]{2,32})(?=[/\\])/;
const ANYBODY =
  /^(?:user|username|you|your.*|my.*|me|agent|name|example|foo|shared|public|runner|node|ubuntu|vscode|app)$/i;

export const personalPath: Rule = {
  id: "personal-path",
  severity: "warning",
  title: "The prompt names no path in one person's home folder",
  why: "The path exists on its author's machine only, so the agent fails for everyone else.",
  fixable: false,
  judges: "agent",
  check(subject) {
    return promptProse(subject).flatMap((line) => {
      const match = HOME.exec(line.text);
      if (!match || ANYBODY.test(match[1] ?? "")) return [];
      return {
        field: "prompt",
        span: spanOfMatch(line, match),
        message: `${quote(match[0])} exists on one person's machine only.`,
        remedy: "Use a path from the project's root, or one that starts with ~.",
      };
    });
  },
};
