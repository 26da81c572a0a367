import type { Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import type { Written } from "../../format";
import { safeSegment } from "../../paths";
import type { SourceFile } from "../../source-file";
import { writeYamlDocument } from "../../syntax/yaml-document-edit";
import { newFile } from "../bundle-files";
import type { Entries } from "./crew";
import { crewLosses } from "./crew-losses";
import { crewModule } from "./crew-module";
import { planCrew } from "./plan-crew";
import { MAIN, readmeOf, requirementsOf } from "./run-files";

export function writeCrew(team: Team): Written {
  const crew = planCrew(team);
  const folder = safeSegment(slugFor(team.name));
  const file = (path: string, text: string): SourceFile => newFile(`${folder}/${path}`, text);
  return {
    files: [
      file("config/agents.yaml", yamlOf(crew.agents)),
      file("config/tasks.yaml", yamlOf(crew.tasks)),
      file("crew.py", crewModule(crew)),
      file("main.py", MAIN),
      file("requirements.txt", requirementsOf(crew)),
      file("README.md", readmeOf(team, crew)),
    ],
    losses: crewLosses(team, crew),
  };
}

function yamlOf(entries: Entries): string {
  if (entries.size === 0) return writeYamlDocument({});
  return [...entries].map(([key, entry]) => writeYamlDocument({ [key]: entry })).join("\n");
}
