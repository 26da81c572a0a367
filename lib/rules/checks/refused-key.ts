import { setKey } from "@/lib/rules/fixes";
import { hostName, isRefusedOver } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { strangeKeys } from "@/lib/rules/strange-keys";
import { quote } from "@/lib/rules/wording";

export const refusedKey: Rule = {
  id: "refused-key",
  severity: "error",
  title: "There is no key that the host refuses",
  why: "Gemini CLI and Codex ignore an agent that has one key they do not know, such as `color`.",
  fixable: true,
  judges: "file",
  check(subject) {
    const { format } = subject;
    // A host names only the first such key. Gemini's list of keys is complete; Codex's is not.
    // A `tools` key is left to `tools-shape`.
    const refused = strangeKeys(subject).filter(
      ({ entry, meant }) =>
        !meant &&
        entry.key !== "tools" &&
        (format.id === "gemini" || isRefusedOver(subject, entry.key)),
    );
    return refused.map(({ entry }) => ({
      field: entry.field,
      span: entry.keySpan,
      message: `${hostName(subject)} does not know the key ${quote(entry.key)}, and ignores the whole agent.`,
      remedy: "Remove the key, or turn it into a comment.",
      fix: setKey(subject, "Remove the key", entry.key, undefined, false),
    }));
  },
};
