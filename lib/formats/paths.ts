const MAX_SEGMENT_LENGTH = 80;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

export function segmentsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((segment) => segment !== "" && segment !== ".");
}

export function fileNameOf(path: string): string {
  return segmentsOf(path).at(-1) ?? "";
}

/** The part of a path that names the agent: `a` in `a.agent.md` and in `a/SKILL.md`. */
export function stemOf(path: string): string {
  const segments = segmentsOf(path);
  const name = segments.at(-1) ?? "";
  if (/^skill\.md$/i.test(name)) return segments.at(-2) ?? "";
  return name.replace(/(?:\.(?:agent|chatmode|muster))?\.(?:md|markdown|toml|ya?ml|txt)$/i, "");
}

/** The folders between `folder` and the file, or null when the path is not under it. */
export function foldersUnder(path: string, folder: string): string[] | null {
  const joined = `/${segmentsOf(path).join("/")}`;
  const at = joined.lastIndexOf(`/${folder}/`);
  return at === -1 ? null : segmentsOf(joined.slice(at + folder.length + 2)).slice(0, -1);
}

/** One name that every file system takes, and that cannot lead out of its folder. */
export function safeSegment(name: string): string {
  const cleaned = Array.from(name.replace(/[\p{Cc}\p{Cs}<>:"/\\|?*]/gu, "-"))
    .slice(0, MAX_SEGMENT_LENGTH)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
  return cleaned.replace(WINDOWS_DEVICE, "$&-agent") || "agent";
}
