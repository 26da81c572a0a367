import type { SourceFiles } from "@/lib/formats/content";
import { newFile } from "@/lib/formats/team/bundle-files";

export const AGENTS_YAML = `# The harbour's crew.
tide_reader:
  role: >
    Tide reader for {port}
  goal: >
    Find the hours when a ship
    can enter {port}.
  backstory: >
    You have read tide tables for years.
  llm: gpt-4o
  max_iter: 5 # It tends to dither.

Pilot:
  role: Pilot
  goal: Bring the ship in
  backstory: You know every sandbank.
  tools: [depth_sounder, read_file]
  step_callback: log_step
`;

export const TASKS_YAML = `read_tides:
  description: >
    List the tides at {port}.
  expected_output: A table.
  agent: tide_reader
  output_file: out/{port}.md

check_tides:
  description: Check the table.
  expected_output: The table, mended.
  agent: tide_reader

plan_entry:
  description: Plan the entry.
  expected_output: A plan.
  agent: Pilot
  context: [read_tides]
`;

/** A crew as a person writes it. */
export function sampleCrew({
  agents = AGENTS_YAML,
  tasks = TASKS_YAML,
  module = "",
} = {}): SourceFiles {
  return [
    newFile("harbour/config/agents.yaml", agents),
    newFile("harbour/config/tasks.yaml", tasks),
    ...(module ? [newFile("harbour/crew.py", module)] : []),
  ];
}

export function textIn(files: SourceFiles, name: string): string {
  return files.find(({ path }) => path.endsWith(`/${name}`))?.text ?? "";
}
