import type { McpTool } from "./mcp-tool";
import { checkDefinitionsTool } from "./tools/check-definitions";
import { readDesignTool } from "./tools/read-design";
import { recommendAgentsTool } from "./tools/recommend-agents";
import { saveDraftTool } from "./tools/save-draft";
import { searchDesignsTool } from "./tools/search-designs";

export const STUDIO_TOOLS: readonly McpTool[] = [
  searchDesignsTool,
  readDesignTool,
  recommendAgentsTool,
  checkDefinitionsTool,
  saveDraftTool,
];
