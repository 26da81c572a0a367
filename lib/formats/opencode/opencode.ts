import { dequal } from "dequal";
import { hasAnyKey } from "../dialect/dialect";
import { formatOf } from "../dialect/format-of";
import { isRecord, textOf } from "../json";
import { markdown } from "../syntax/markdown";
import { THEME_COLORS, toOpenCodeColor } from "../translate/color";
import { MODEL_TABLE } from "../translate/model";
import { hostToolNames } from "../translate/tool-table";
import { hasFinerLimits, readPermission, rulesOf } from "./read-permission";
import { writePermission } from "./write-permission";

const MODES = ["primary", "subagent", "all"];

export const opencode = formatOf({
  id: "opencode",
  syntax: markdown,
  folder: ".opencode/agents",
  suffix: ".md",
  scansSubfolders: true,
  keys: [
    { key: "name", doc: "Replaces the file's name as the agent's name. Best left out." },
    { key: "description", doc: "When this agent should get the work." },
    { key: "mode", doc: "Whether people talk to it, agents call it, or both.", values: MODES },
    {
      key: "model",
      doc: "The model, as provider/model.",
      values: MODEL_TABLE.map((row) => row.opencode),
    },
    { key: "variant", doc: "The variant of the model." },
    { key: "temperature", doc: "How varied its answers are." },
    { key: "top_p", doc: "Another measure of how varied its answers are." },
    { key: "steps", doc: "The most steps it may take." },
    { key: "maxSteps", doc: "The older name of steps." },
    {
      key: "color",
      doc: 'A quoted "#rrggbb", or a theme colour.',
      values: [...THEME_COLORS.keys()],
    },
    { key: "hidden", doc: "Keeps it out of the @ menu.", values: ["true", "false"] },
    { key: "disable", doc: "Switches it off.", values: ["true", "false"] },
    { key: "prompt", doc: "The prompt, which the body replaces." },
    { key: "options", doc: "Options for the model's provider." },
    { key: "tools", doc: "Tools switched on or off. Those not named stay on." },
    { key: "permission", doc: "allow, ask or deny for each tool. The last match wins." },
  ],
  fields: ["name", "description", "model", "color"],
  tools: {
    keys: ["tools", "permission"],
    names: hostToolNames("opencode"),
    why: "OpenCode has one permission for Write and Edit, and a limit in brackets carries over only for Bash and Agent.",
    read: readPermission,
    write: writePermission,
    saysMore: (values) =>
      values.has("tools") ||
      hasFinerLimits(rulesOf(values)) ||
      !dequal(
        writePermission(readPermission(values), new Map()).get("permission"),
        values.get("permission"),
      ),
  },
  naming: "file",
  validName: /^[a-z\d][\w-]{0,63}$/i,
  builtInNames: ["build", "plan", "general", "explore", "title", "summary", "compaction"],
  headerOptional: true,
  color: toOpenCodeColor,
  defaults: () => ({ mode: "subagent" }),
  recognises(values) {
    const tools = values.get("tools");
    const hasSwitches = isRecord(tools) && Object.keys(tools).every((key) => !/^[A-Z]/.test(key));
    const isNameless = !values.has("name");
    return (
      hasSwitches ||
      MODES.some((mode) => mode === values.get("mode")) ||
      hasAnyKey(values, ["permission", "top_p"]) ||
      (isNameless &&
        (values.has("temperature") || /^[\w-]+\/\S+$/.test(textOf(values.get("model")) ?? "")))
    );
  },
});
