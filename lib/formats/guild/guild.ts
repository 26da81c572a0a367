import { CLAUDE_FAMILY, CLAUDE_OWN_KEYS, KEY } from "../claude";
import { hasAnyKey } from "../dialect/dialect";
import { formatOf } from "../dialect/format-of";
import type { AgentFormat } from "../format";
import { claudeTools } from "../translate/claude-tools";
import { splitNames } from "../translate/tool-list";
import { toolLosses } from "../translate/tool-losses";
import { AGENTS } from "./places";
import { AGENT_TEMPLATE, guildRegistry, guildSkillRegistry, TIERS, tierOf } from "./registry";

const definition = formatOf({
  ...CLAUDE_FAMILY,
  id: "guild",
  folder: AGENTS,
  scansSubfolders: false,
  keys: [
    KEY.name,
    KEY.description,
    { key: "when_to_use", doc: "The situations in which a team needs this role." },
    KEY.model,
    KEY.tools,
    KEY.disallowedTools,
    KEY.skills,
    { key: "default_tier", doc: "How capable a model it needs.", values: TIERS },
    { key: "derived_from_template", doc: "The template it follows.", values: [AGENT_TEMPLATE] },
    KEY.color,
    ...CLAUDE_OWN_KEYS,
  ],
  fields: ["name", "description", "model", "color", "skills"],
  tools: {
    ...claudeTools,
    losses: (policy, written) =>
      toolLosses(
        policy,
        { ...written, deny: [] },
        "Guild",
        "Guild does not read `disallowedTools`.",
      ),
  },
  validName: /^[a-z][a-z0-9-]*$/,
  index: guildRegistry,
  recognises: (values) =>
    hasAnyKey(values, ["default_tier", "derived_from_template"]) ||
    splitNames(values.get("skills")).some((skill) => skill.startsWith("guild-")),
  defaults(agent) {
    const triggers = /(?<!NOT )TRIGGER for:? (.+?)(?= DO NOT TRIGGER|$)/s.exec(
      agent.description,
    )?.[1];
    return {
      ...(triggers && { when_to_use: `Use for ${triggers}` }),
      default_tier: tierOf(agent),
      derived_from_template: AGENT_TEMPLATE,
    };
  },
});

export const guild: AgentFormat = { ...definition, skillIndex: guildSkillRegistry };
