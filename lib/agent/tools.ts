/** Muster names tools as Claude Code does, and each format translates from these names. */
export interface CommonTool {
  name: string;
  does: string;
  access: "reads" | "writes" | "runs" | "network" | "delegates";
}

export const COMMON_TOOLS: readonly CommonTool[] = [
  { name: "Read", does: "Read files", access: "reads" },
  { name: "Grep", does: "Search inside files", access: "reads" },
  { name: "Glob", does: "Find files by name", access: "reads" },
  { name: "Write", does: "Create and replace files", access: "writes" },
  { name: "Edit", does: "Change parts of files", access: "writes" },
  { name: "NotebookEdit", does: "Change Jupyter notebooks", access: "writes" },
  { name: "Bash", does: "Run shell commands", access: "runs" },
  { name: "WebFetch", does: "Fetch a web page", access: "network" },
  { name: "WebSearch", does: "Search the web", access: "network" },
  { name: "Skill", does: "Load a skill", access: "reads" },
  { name: "Agent", does: "Hand work to another agent", access: "delegates" },
];
