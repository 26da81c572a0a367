import type { Agent } from "@/lib/agent/agent";
import type { Loss } from "../format";
import { type JsonRecord, textOf } from "../json";
import type { SourceFile } from "../source-file";
import { markdown } from "../syntax/markdown";
import { skillFolder, skillName } from "./places";

const SKILL_TEMPLATE = "guild.skill_template.v1";
export const SKILL_TYPE = "specialist";

/** A skill that Muster wrote is a part of its agent, and no design of its own. */
export function isRoleSkill({ path, text }: SourceFile): boolean {
  return path.endsWith("-core/SKILL.md") && /^generated_by: muster\s*$/m.test(text);
}

/** Guild keeps trigger cases with a skill, so an agent that has some gets one to hold them. */
export function roleSkill(agent: Agent, role: string, proposed: boolean): SourceFile[] {
  const cases = agent.triggerCases.filter(({ confirmed }) => confirmed);
  if (cases.length === 0) return [];
  const those = (should: boolean): JsonRecord[] =>
    cases.filter((one) => one.shouldTrigger === should).map(({ id, prompt }) => ({ id, prompt }));
  const evals = { should_trigger: those(true), should_not_trigger: those(false) };
  const folder = skillFolder(role, proposed);
  return [
    { path: `${folder}/SKILL.md`, text: skillText(agent, role), encoding: "utf-8" },
    jsonFile(`${folder}/evals.json`, evals),
  ];
}

/** The definition has no place for trigger cases, but the skill beside it has. */
export function withCasesKept(losses: readonly Loss[], { triggerCases }: Agent): Loss[] {
  const message = "Guild counts every case, so those that nobody has confirmed are left out.";
  const allKept = triggerCases.every(({ confirmed }) => confirmed);
  return losses.flatMap((loss) => {
    if (loss.field !== "triggerCases") return loss;
    return allKept ? [] : { ...loss, fate: "approximated", message };
  });
}

export function jsonFile(path: string, value: JsonRecord): SourceFile {
  return { path, text: `${JSON.stringify(value, null, 2)}\n`, encoding: "utf-8" };
}

function skillText({ description, hosts, answers }: Agent, role: string): string {
  const values = new Map([
    ["name", skillName(role)],
    ["description", description],
    ["when_to_use", textOf(hosts.guild?.when_to_use) ?? `When \`${role}\` is given a task.`],
    ["type", SKILL_TYPE],
    ["derived_from_template", SKILL_TEMPLATE],
    ["generated_by", "muster"],
  ]);
  const capabilities = (answers?.capabilities ?? [])
    .filter(({ title }) => title.trim() !== "")
    .map(({ title, detail }) => `- ${[title, detail].filter(Boolean).join(": ")}`);
  const body = [
    `# ${skillName(role)}`,
    `The work of \`${role}\`, whose definition says how it is done. \`evals.json\` holds the prompts that it should and should not get.`,
    capabilities.join("\n"),
  ];
  return markdown.compose(values, body.filter(Boolean).join("\n\n"));
}
