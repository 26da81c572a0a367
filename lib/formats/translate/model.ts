import { FORMAT_LABELS, type FormatId } from "../format-id";

/** What Claude Code's aliases are called on the hosts that offer Anthropic's models by name. */
export const MODEL_TABLE = [
  { alias: "haiku", opencode: "anthropic/claude-haiku-4-5", copilot: "Claude Haiku 4.5" },
  { alias: "sonnet", opencode: "anthropic/claude-sonnet-4-6", copilot: "Claude Sonnet 4.6" },
  { alias: "opus", opencode: "anthropic/claude-opus-4-6", copilot: "Claude Opus 4.6" },
] as const;

const VENDORS = [
  { vendor: "anthropic", pattern: /claude|haiku|sonnet|opus|^fable/i },
  { vendor: "openai", pattern: /^(?:gpt|o\d|codex)/i },
  { vendor: "google", pattern: /^gem(?:ini|ma)/i },
] as const;

/** The host's name for the model, or null when it has none. No other vendor's model stands in. */
export function translateModel(model: string, to: FormatId): string | null {
  const id = model.replace(/^(?:anthropic|openai|google)\//, "").replace(/ \(copilot\)$/, "");
  const vendor = VENDORS.find(({ pattern }) => pattern.test(id))?.vendor;
  const row = MODEL_TABLE.find(({ alias }) => id.toLowerCase().includes(alias));
  const isAlias = vendor === "anthropic" && !/claude/i.test(id);
  const apiId = apiIdOf(id, vendor);

  switch (to) {
    case "claude":
    case "legion":
    case "guild":
    case "muster":
      if (vendor === "anthropic")
        return /[ .]/.test(id) && !id.includes(":") && row ? row.alias : id;
      return vendor || /[/ ]|^(?:fast|auto)$/.test(id) ? null : model;
    case "opencode":
      if (/^[\w.-]+\/\S+$/.test(model)) return model;
      if (isAlias) return row?.opencode ?? null;
      return vendor && apiId ? `${vendor}/${apiId}` : null;
    case "copilot":
      if (isAlias) return row?.copilot ?? null;
      return vendor ? model.replace(/^[\w-]+\//, "") : null;
    case "cursor":
      return isAlias || model === "inherit" ? null : apiId;
    case "codex":
      return vendor === "openai" ? apiId : null;
    case "gemini":
      return vendor === "google" ? apiId : null;
    case "skill":
      return null;
  }
}

/** One of Claude Code's words for a model, which this host would take for a model's id. */
export function isForeignAlias(model: string, format: FormatId): boolean {
  if (format === "claude" || format === "legion" || format === "guild") return false;
  if (model === "inherit") return format !== "cursor" && format !== "gemini";
  return MODEL_TABLE.some(({ alias }) => alias === model);
}

export function describeModelLoss(model: string, to: FormatId): string {
  return model === "inherit"
    ? `\`inherit\` is left out, which to ${FORMAT_LABELS[to]} means the same.`
    : `${FORMAT_LABELS[to]} has no model for \`${model}\`, so the agent runs on the session's model.`;
}

/** "Claude Sonnet 4.5" is `claude-sonnet-4-5`, and "GPT-5.4" is `gpt-5.4`. */
function apiIdOf(name: string, vendor: string | undefined): string | null {
  const id = name.toLowerCase().replaceAll(" ", "-");
  if (!/^[\w.-]+$/.test(id)) return null;
  return vendor === "anthropic" ? id.replaceAll(".", "-") : id;
}
