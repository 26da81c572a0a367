import { encodeFile } from "@/lib/formats/encoding";
import type { RawFile } from "@/lib/formats/source-file";
import { musterTeam } from "@/lib/formats/team/muster-team";
import type { Team } from "@/lib/team/team";
import { rawFile } from "./definition";
import { agentText, importFiles } from "./studio";

/** A Claude Code agent with these lines in place of its tools. */
export function agentWith(name: string, lines = "tools: Read", prompt?: string): RawFile {
  return rawFile(`crew/${name}.md`, agentText(name, prompt).replace("tools: Read, Grep", lines));
}

export function teamFiles(team: Team): RawFile[] {
  const { files } = musterTeam.write(team);
  return files.map((file) => ({
    path: musterTeam.folder(team) + file.path,
    bytes: encodeFile(file),
  }));
}

export async function goLive(...files: RawFile[]): Promise<void> {
  await importFiles(files, { adopt: true });
}
