import { hostName } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { strangeKeys } from "@/lib/rules/strange-keys";
import { listOf, quote } from "@/lib/rules/wording";

export const unknownKey: Rule = {
  id: "unknown-key",
  severity: "info",
  title: "Every key means something to the host",
  why: "A key of your own does no harm to most hosts, and Muster keeps it. OpenCode passes it to the model's provider as an option.",
  fixable: false,
  judges: "file",
  check(subject) {
    const { format, profiles } = subject;
    const isForAnotherRule = (key: string) =>
      (key === "division" && profiles.includes("legion")) ||
      (key === "tools" && format.id === "cursor");
    const unknown = strangeKeys(subject)
      .filter(({ entry, meant }) => !meant && !entry.field && !isForAnotherRule(entry.key))
      .map(({ entry }) => entry);
    const [first] = unknown;
    if (!first) return [];
    const keys = listOf(unknown.map(({ key }) => quote(key)));
    return [
      {
        field: null,
        span: first.keySpan,
        message:
          format.id === "opencode"
            ? `OpenCode does not use ${keys}, and sends unknown keys to the model's provider.`
            : `${hostName(subject)} does not use ${keys}.`,
        remedy: "Keep what your own tools read, and remove the rest.",
      },
    ];
  },
};
