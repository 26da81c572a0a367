import type { SourceFiles } from "../../content";
import { isRecord } from "../../json";
import { fileNameOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import { readYamlDocument } from "../../syntax/yaml-document";
import type { Bundle } from "../team-format";

const AGENTS = /(?<=^|\/)(config\/)?agents\.ya?ml$/;
const TASKS = /^tasks\.ya?ml$/;
const COMPANIONS = ["main.py", "requirements.txt", "README.md"];

export interface CrewFiles {
  agents: SourceFile;
  tasks: SourceFile | undefined;
  module: SourceFile | undefined;
}

export function crewFilesOf(files: SourceFiles): CrewFiles {
  return {
    agents: files[0],
    tasks: files.find(({ path }) => TASKS.test(fileNameOf(path))),
    module: files.find(({ path }) => fileNameOf(path) === "crew.py"),
  };
}

/** The crew's own folder, which holds agents.yaml or its `config/`. Empty, or ends with a slash. */
export function homeOf(agentsPath: string): string {
  return agentsPath.replace(/(?<=^|\/)(?:config\/)?[^/]*$/, "");
}

/** A crew's only name is its folder's, so that folder stays in the paths of its files. */
export function findCrews(files: readonly SourceFile[], insist: boolean): Bundle[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return files
    .filter(({ path }) => AGENTS.test(path))
    .flatMap((agents): Bundle[] => {
      const beside = agents.path.replace(/[^/]*$/, "");
      const home = homeOf(agents.path);
      const tasks = byPath.get(`${beside}tasks.yaml`) ?? byPath.get(`${beside}tasks.yml`);
      const module = byPath.get(`${home}crew.py`);
      if (!insist && !isCrew({ agents, tasks, module })) return [];

      // Without a crew.py, a README or a main.py beside the two files may be about anything.
      const companions = module ? COMPANIONS.map((name) => byPath.get(home + name)) : [];
      const root = home.replace(/[^/]*\/$/, "");
      const within = (file: SourceFile): SourceFile => ({
        ...file,
        path: file.path.slice(root.length),
      });
      const rest = [tasks, module, ...companions].filter((file) => file !== undefined);
      return [{ root, files: [within(agents), ...rest.map(within)] }];
    });
}

/** Other systems have an agents.yaml too. A crew's is known by its keys, even when it is broken. */
function isCrew({ agents, tasks, module }: CrewFiles): boolean {
  if (module?.text.includes("crewai") || tasks?.text.includes("expected_output")) return true;
  const { value, failure } = readYamlDocument(agents.text);
  if (failure) return /^[ \t]+backstory:/m.test(agents.text);
  return isRecord(value) && Object.values(value).some((it) => isRecord(it) && "backstory" in it);
}
