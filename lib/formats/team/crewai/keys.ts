import { slugify } from "@/lib/text/slugify";

/** An agent's id where its key cannot spell it. CrewAI passes over keys that it does not know. */
export const ID_KEY = "muster_id";

const RESERVED = new Set(
  [
    // Python's keywords.
    "and as assert async await break class continue def del elif else except finally for from",
    "global if import in is lambda nonlocal not or pass raise return try while with yield",
    // What PyYAML does not read as text, and the answer that hands work to nobody.
    "true false yes no on off null none",
    // What `@CrewBase` and the generated class define or decorate with.
    "agent agents task tasks tool crew before_kickoff add_team_input agents_config tasks_config",
    "base_directory is_crew_class original_agents_config_path original_tasks_config_path",
    "mcp_server_params mcp_connect_timeout close_mcp_server get_mcp_tools load_configurations",
    "load_yaml map_all_agent_variables map_all_task_variables",
    "read_file list_files write_file fetch_page search_web",
  ].flatMap((line) => line.split(" ")),
);

/**
 * Takes a key for an agent or a task. Both become methods of one class, so it is a plain Python name
 * that nothing in `taken` has.
 */
export function takeKey(wanted: string, kind: "agent" | "task", taken: Set<string>): string {
  const words = slugify(wanted).replaceAll("-", "_");
  const isUsable = /^[a-z]/.test(words) && !RESERVED.has(words);
  const base = isUsable ? words : `${kind}_${words || taken.size + 1}`;
  let key = base;
  for (let suffix = 2; taken.has(key) || RESERVED.has(key); suffix++) key = `${base}_${suffix}`;
  taken.add(key);
  return key;
}

/** `web_researcher` is the member `web-researcher`. A key in another script is its own id. */
export function idFromKey(key: string): string {
  return (/^[ -~]*$/.test(key) && slugify(key)) || key;
}
