import { withClause } from "@/lib/routing/with-clause";
import { fileOfText } from "@/lib/server/mcp/given-files";
import { workflowDocument } from "@/lib/team/diagrams/workflow-document";
import { plainAddress } from "@/lib/team/skills/skill-origin";
import { deskTeam } from "../desk-team";
import { READERS } from "./readers";

// A program of its own, so that it can be killed. Work that grows with the square of any of
// these takes many minutes.

const LENGTH = 500_000;

/** The reader, the words of its sample after which the run goes, and what is repeated. */
const FLOODS = [
  ["an agent for muster", "", "\n"],
  ["test-scenarios.yaml of a team for team-config", "\n", "-"],
  ["team-config.yaml of a team for team-config", "Checks", " "],
  ["a description", "Reads", "\\"],
  ["a description", "TRIGGER for ", " "],
  ["history in log.csv", "tide-reader,t", " "],
  ["history in .guild/runs/a/events.ndjson", "}", "\r"],
  ["a description", "for weather", "使用"],
  ["the preview", "\n\n", ">"],
  ["the preview", "\n\n", "- "],
  ["the preview", "You read", "["],
  ["an agent for claude", "# Tides\n", "> 1. "],
  ["settings in JSON", '"args": ', "["],
] as const;

for (const [name, after, unit] of FLOODS) {
  const reader = READERS.find((one) => one.name === name);
  if (!reader?.sample.includes(after)) throw new Error(`No reader is ${name}, with ${after}.`);
  console.log(name, JSON.stringify(unit));
  await reader.read(reader.sample.replace(after, `${after}${unit.repeat(LENGTH)}x`));
}

console.log("text sent over MCP");
fileOfText("# ".repeat(LENGTH), undefined);

console.log("a team's diagrams and tables");
for (const unit of ["1", "*"]) {
  const team = deskTeam();
  const condition = `${unit.repeat(LENGTH)}x`;
  for (const { escalations } of team.members)
    for (const escalation of escalations) escalation.condition = condition;
  workflowDocument(team);
}

console.log("a skill's address, and a clause's topic");
plainAddress(`https://git.example${"/".repeat(LENGTH)}x`);
withClause("Reads tides.", `a${" ".repeat(LENGTH)}b${",".repeat(LENGTH)}c`, "forecaster");
