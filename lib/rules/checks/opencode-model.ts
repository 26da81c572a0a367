import { setKey } from "@/lib/rules/fixes";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

export const opencodeModel: Rule = {
  id: "opencode-model",
  severity: "error",
  title: "An OpenCode model is written as provider/model",
  why: "OpenCode lists an agent with `model: sonnet` or `model: inherit`, and every run of it then fails.",
  fixable: true,
  judges: "file",
  check(subject) {
    const model = entryNamed(subject, "model")?.value;
    if (typeof model !== "string" || model === "" || model.includes("/")) return [];
    return [
      {
        field: "model",
        message: `The model ${quote(model)} names no provider, so OpenCode fails whenever the agent runs.`,
        remedy: "Write it as provider/model, or leave the key out to inherit the caller's model.",
        fix: setKey(subject, "Inherit the caller's model", "model", undefined, model === "inherit"),
      },
    ];
  },
};
