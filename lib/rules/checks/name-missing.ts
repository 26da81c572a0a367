import { stringOf } from "@/lib/formats/json";
import { setKey } from "@/lib/rules/fixes";
import { hostName } from "@/lib/rules/host-reading";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { slugify } from "@/lib/text/slugify";

export const nameMissing: Rule = {
  id: "name-missing",
  severity: "error",
  title: "The agent has a name",
  why: "Claude Code, Gemini CLI and Codex take the name from the `name` key, never from the file's name, and skip a file without one.",
  fixable: true,
  judges: "file",
  yieldsTo: ["name-format", "misspelt-key"],
  check(subject) {
    if (stringOf(entryNamed(subject, "name")?.value ?? "").trim() !== "") return [];
    const stem = slugify(subject.file.path.split("/").at(-1)?.split(".")[0] ?? "");
    return [
      {
        field: "name",
        message: `There is no name, so ${hostName(subject)} does not load the agent.`,
        remedy: "Add a name of lower-case words joined by hyphens.",
        fix: stem ? setKey(subject, `Name it ${stem}`, "name", stem, false) : null,
      },
    ];
  },
};
