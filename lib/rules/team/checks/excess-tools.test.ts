import { teamRuleTable } from "@/test/team-rule-table";
import { excessTools } from "./excess-tools";

const allowing = (...allow: string[]) => ({ allow });

teamRuleTable(excessTools, {
  passes: {
    "a specialist that writes": { packer: { tools: allowing("Write") } },
    "a validator that corrects": {
      packer: { roleType: "validator", description: "Corrects labels.", tools: allowing("Edit") },
    },
    "a shell with a reason": {
      packer: { prompt: "Run the label script.", tools: allowing("Bash") },
    },
    "a reason in Chinese": {
      packer: { description: "搜索最新价格", tools: allowing("WebSearch") },
    },
    "a scoped shell": { packer: { tools: allowing("Bash(lpr:*)") } },
    "an interface on the web": { packer: { roleType: "interface", tools: allowing("WebFetch") } },
    "inheriting in a format that lists no tools": { packer: { tools: {} }, profiles: ["openclaw"] },
  },
  reports: {
    "a validator that can rewrite what it checks": {
      packer: { roleType: "validator", tools: allowing("Read", "Write") },
      says: "has Write, which nothing in its job as a validator",
      at: "members.2.tools",
      offers: "Take away Write",
    },
    "a shell and the web, in one finding": {
      packer: { tools: allowing("Bash", "WebFetch") },
      says: "Bash and WebFetch",
      offers: "Take away Bash and WebFetch",
    },
    "every tool": {
      packer: { tools: {} },
      says: "every tool",
      offers: "Allow only Read, Grep and Glob",
    },
  },
});
