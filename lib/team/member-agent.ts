import { type Agent, blankAgent } from "@/lib/agent/agent";
import { displayName } from "@/lib/agent/compose/display-name";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { slugify } from "@/lib/text/slugify";
import { type Member, makeMember, type Pin, skillSchema } from "./member";

/** The member without its contract in the team. */
export function agentOf(member: Member): Agent {
  const { id, description, prompt, tools, model, color, soul, bindings, computedOutputs } = member;
  const hosts: Agent["hosts"] = {};
  for (const format of FORMAT_IDS) {
    const keys = member.hosts[format];
    if (keys) hosts[format] = keys;
  }
  const skills = member.skills.map((skill) => skill.id);
  return {
    ...blankAgent(),
    name: id,
    description,
    prompt,
    tools,
    model,
    color,
    soul,
    skills,
    bindings,
    computedOutputs,
    hosts,
  };
}

/** `base` keeps its id, title and contract, and the sources of the skills that the agent has too. */
export function memberFrom(agent: Agent, pin: Pin | null, base: Member = makeMember()): Member {
  const { name, description, prompt, tools, model, color, bindings, computedOutputs } = agent;
  const teamKeys = Object.entries(base.hosts).filter(
    ([format]) => !FORMAT_IDS.some((known) => known === format),
  );
  return {
    ...base,
    id: base.id || pin?.slug || slugify(name) || name,
    role: base.role || displayName(name, agent.division ?? "", description),
    library: pin,
    description,
    prompt,
    tools,
    model,
    color,
    soul: agent.soul || base.soul,
    skills: agent.skills.map(
      (id) => base.skills.find((skill) => skill.id === id) ?? skillSchema.parse({ id }),
    ),
    bindings,
    computedOutputs,
    hosts: { ...Object.fromEntries(teamKeys), ...agent.hosts },
  };
}
