import { formatOf } from "./dialect/format-of";
import { markdown } from "./syntax/markdown";
import { INHERIT_ALL } from "./translate/access";

const MAX_DESCRIPTION_LENGTH = 1024;

export const skill = formatOf({
  id: "skill",
  syntax: markdown,
  folder: ".agents/skills",
  suffix: "/SKILL.md",
  scansSubfolders: false,
  keys: [
    { key: "name", doc: "Lower-case words joined by hyphens, the same as its folder's name." },
    { key: "description", doc: "What it does and when to use it, in at most 1,024 characters." },
    { key: "license", doc: "The name of its licence, or the file that holds it." },
    { key: "compatibility", doc: "What it needs from its surroundings." },
    { key: "metadata", doc: "Notes of your own, as names and values." },
    { key: "allowed-tools", doc: "Tools that run without asking. It restricts nothing." },
  ],
  fields: ["name", "description"],
  // Writing `allowed-tools` would approve those tools in advance and still withhold none.
  tools: {
    keys: [],
    names: [],
    why: "A skill runs with the tools of whoever loads it.",
    read: () => INHERIT_ALL,
    write: () => new Map(),
  },
  naming: "key",
  validName: /^(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/,
  recognises: () => false,
  adapt(agent) {
    if (agent.description.length <= MAX_DESCRIPTION_LENGTH) return { agent, losses: [] };
    const fitting = agent.description.slice(0, MAX_DESCRIPTION_LENGTH - 1);
    const description = `${fitting.replace(/\s\S{0,40}$|\p{Cs}$/u, "")}…`;
    const message = "A skill's description has at most 1,024 characters, so its end is cut.";
    return {
      agent: { ...agent, description },
      losses: [{ field: "description", fate: "approximated", message, widens: false }],
    };
  },
});
