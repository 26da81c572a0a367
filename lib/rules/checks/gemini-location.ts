import type { Rule } from "@/lib/rules/rule";

const IN_SUBFOLDER = /(?:^|\/)\.gemini\/agents\/[^/]+\//;

export const geminiLocation: Rule = {
  id: "gemini-location",
  severity: "error",
  title: "A Gemini agent's file is where Gemini CLI looks",
  why: "Gemini CLI reads only the top level of `.gemini/agents`, and skips files whose names start with `_`.",
  fixable: false,
  judges: "file",
  check({ file: { path } }) {
    if (path.split("/").at(-1)?.startsWith("_")) {
      const message = "Gemini CLI skips files whose names start with _.";
      return [{ field: null, message, remedy: "Rename the file, unless it is meant to be off." }];
    }
    if (!IN_SUBFOLDER.test(path)) return [];
    const message = "Gemini CLI does not look in sub-folders, so it never finds this agent.";
    return [{ field: null, message, remedy: "Move the file up into .gemini/agents." }];
  },
};
