import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { type AnyFormatId, FORMAT_LABELS, isAgentFormat } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { readTeam } from "@/lib/formats/team/team-content";
import { TEAM_FORMATS } from "@/lib/formats/team/team-formats";
import { describeFailure, type Failure } from "@/lib/result";
import type { Placed } from "./place-design";

type Problem = Pick<Failure, "message" | "remedy">;

/** Why the format would not read these files back, if it would not. */
export function unreadableAs(format: AnyFormatId, content: Content, placed: Placed): string | null {
  const problem = problemOf(format, content, placed);
  return problem && `As ${FORMAT_LABELS[format]} it cannot be read. ${describeFailure(problem)}`;
}

function problemOf(format: AnyFormatId, content: Content, placed: Placed): Problem | null {
  if (content.format === format) {
    return (content.kind === "agent" ? readContent(content) : readTeam(content)).failure;
  }
  const { files, indexed } = placed;
  if (!isAgentFormat(format)) {
    const [bundle] = TEAM_FORMATS[format].findBundles(files, true);
    if (bundle) return TEAM_FORMATS[format].read(bundle.files).failure;
    return { message: "Its files make no team.", remedy: "Choose another format." };
  }
  const definitions =
    content.kind === "agent"
      ? files.slice(0, 1)
      : files.filter(({ path }) => indexed.some((entry) => path.endsWith(tailOf(entry.path))));
  return definitions.map((file) => FORMATS[format].read([file]).failure).find(Boolean) ?? null;
}

/** What a path keeps in the home folder. */
function tailOf(path: string): string {
  return path.slice(path.indexOf("/"));
}
