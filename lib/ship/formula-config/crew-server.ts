import type { SourceFiles } from "@/lib/formats/content";
import type { Json } from "@/lib/formats/json";
import { readYamlDocument } from "@/lib/formats/syntax/yaml-document";
import { editYamlDocument } from "@/lib/formats/syntax/yaml-document-edit";
import { withText } from "@/lib/formats/team/bundle-files";
import { entriesOf } from "@/lib/formats/team/crewai/crew";
import { crewFilesOf } from "@/lib/formats/team/crewai/crew-files";
import { crewModule, hasFormulaServer, isGenerated } from "@/lib/formats/team/crewai/crew-module";
import { readCrew } from "@/lib/formats/team/crewai/read-crew";
import { idOf } from "@/lib/formats/team/crewai/read-flow";
import type { Team } from "@/lib/team/team";
import { formulasOnly, type Launch } from "./launch";
import { neededFormulas } from "./needed-formulas";

/** A crew, agents.yaml first, with the formula server in `mcps` of each member that needs it. */
export function withCrewServer(files: SourceFiles, team: Team, studio: Launch): SourceFiles {
  const [definition, ...rest] = files;
  const { crew } = readCrew(files);
  const needing = team.members.filter((member) => neededFormulas([member]).length > 0);
  const agents = [...entriesOf(readYamlDocument(definition.text).value)].map(([key, agent]) => {
    const servers: Json[] = [agent.mcps ?? []].flat();
    // CrewAI refuses a manager that has tools.
    const needs = key !== crew.manager && needing.some(({ id }) => id === idOf(crew, key));
    const lacks = needs && !hasFormulaServer(agent);
    return [key, lacks ? { ...agent, mcps: [...servers, { ...formulasOnly(studio) }] } : agent];
  });
  const text = editYamlDocument(definition.text, Object.fromEntries(agents));
  const edited = withText(definition, text);
  const { module } = crewFilesOf(files);
  if (!module || !isGenerated(module.text)) return [edited, ...rest];
  const connecting = withText(module, crewModule(readCrew([edited, ...rest]).crew));
  return [edited, ...rest.map((file) => (file === module ? connecting : file))];
}
