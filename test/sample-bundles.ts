/** A team config in its short form, with no handoff for a parcel of exactly 20 kg. */
export const PARCELS = `team:
  name: parcel-desk
  description: Sends parcels by their weight
  communication_pattern: pipeline
  coordinator: sorter
agents:
  - id: sorter
    role: Sorter
    tools: [Read]
    system_prompt: prompts/sorter.txt
    handoff_rules:
      - condition: "parcel.kg < 20"
        target: courier
      - condition: "parcel.kg > 20"
        target: haulier
  - id: courier
    role: Courier
    tools: [Read]
    system_prompt: You book a courier.
  - id: haulier
    role: Haulier
    tools: [Read]
    system_prompt: You book a lorry.
`;

export function parcelFiles(folder: string, config = PARCELS): Record<string, string> {
  return {
    [`${folder}/parcels.yaml`]: config,
    [`${folder}/prompts/sorter.txt`]: "You weigh each parcel.\n",
  };
}

export function packageFiles(folder: string, name = "ferry-desk"): Record<string, string> {
  const member = (id: string): Record<string, string> => ({
    [`${folder}/agents/${id}/IDENTITY.md`]: `---\ndescription: The ${id} of the ferry\n---\n\nYou are the ${id}.\n`,
    [`${folder}/agents/${id}/SOUL.md`]: `# Soul\n\n## Personality\n\nA calm ${id}.\n`,
    [`${folder}/agents/${id}/skills.json`]: '{ "skills": [] }\n',
  });
  const roster = [
    "  - id: manager\n    name: Harbour Master\n    role: coordinator",
    "  - id: purser\n    name: Purser\n    role: worker",
  ].join("\n");
  return {
    [`${folder}/TEAM.md`]: `---\nname: ${name}\ndescription: Runs a ferry\nversion: 1.0.0\nagents:\n${roster}\n---\n\nKeep the ferry on time.\n`,
    ...member("manager"),
    ...member("purser"),
  };
}

export function crewFiles(folder: string): Record<string, string> {
  return {
    [`${folder}/config/agents.yaml`]:
      "baker:\n  role: Baker\n  goal: Plan the bake\n  backstory: You have baked for years.\n",
    [`${folder}/config/tasks.yaml`]:
      "bake:\n  description: Plan tomorrow's bake.\n  expected_output: A list of loaves.\n  agent: baker\n",
    [`${folder}/crew.py`]: "from crewai import Crew\n",
  };
}
