import type { Language } from "@/lib/agent/vocabulary";
import type { MemberInput } from "../member";
import { makeTeam, type Team } from "../team";
import { schemaOf } from "./field-schemas";
import { layOutPrompt, layOutSoul } from "./lay-out-words";
import type { MemberStructure, Structure } from "./structure";
import type { MemberWords, TeamWords } from "./words";

/** A template's structure in one language's words, with the scenarios written out for it. */
export function assembleTeam(structure: Structure, words: TeamWords, language: Language): Team {
  const { fields, members, workflows, dataStores, scenarios, ...settings } = structure;
  return makeTeam({
    ...settings,
    language,
    name: words.name,
    description: words.description,
    mission: words.mission.join("\n\n"),
    discovery: words.discovery,
    resources: { dataStores },
    members: pair(members, words.members, (member, said, id) => ({
      id,
      ...assembleMember(member, said, language),
      inputSchema: schemaOf(fields, member.input),
      outputSchema: schemaOf(fields, member.output),
    })),
    workflows: pair(workflows, words.workflows, ({ trigger, steps }, said) => ({
      ...said,
      trigger,
      steps: pair(steps, said.steps, (step, action) => ({ ...step, action })),
    })),
    scenarios: pair(scenarios, words.scenarios, (scenario, name, id) => ({
      ...scenario,
      id,
      name,
    })),
  });
}

function assembleMember(
  member: MemberStructure,
  words: MemberWords,
  language: Language,
): MemberInput {
  const { tools, input, output, escalations, criteria, failureModes, ...settings } = member;
  return {
    ...settings,
    role: words.role,
    description: words.description,
    tools: { allow: tools },
    escalations: pair(escalations, words.escalations, (rule, message) => ({ ...rule, message })),
    successCriteria: pair(criteria, words.criteria, (goal, metric) => ({ ...goal, metric })),
    failureModes: pair(failureModes, words.failureModes, (mode, said) => ({ ...mode, ...said })),
    soul: layOutSoul(words.soul),
    prompt: layOutPrompt(words, language),
  };
}

/** Joins each part with the words under the same key, in the structure's order. */
function pair<Part, Said, Whole>(
  parts: Record<string, Part>,
  words: Record<string, Said>,
  join: (part: Part, said: Said, key: string) => Whole,
): Whole[] {
  return Object.entries(parts).map(([key, part]) => {
    const said = words[key];
    if (said === undefined) throw new Error(`The template has no words for ${key}.`);
    return join(part, said, key);
  });
}
