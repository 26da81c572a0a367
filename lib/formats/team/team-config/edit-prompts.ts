import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { firstFree } from "@/lib/text/slugify";
import { safeSegment } from "../../paths";
import type { SourceFile } from "../../source-file";
import { lineBreakAt, respellLines, tidyPrompt, withLf } from "../../syntax/lines";
import { briefIn, briefOf, withBrief, withoutBrief } from "../brief";
import { newFile, withText } from "../bundle-files";
import { looksLikePath, type PromptSource, usualPromptPath } from "./prompt-source";

/** A member as the files have it now. */
export interface Seat {
  member: Member;
  /** Its `system_prompt`. */
  said: string;
  source: PromptSource;
}

export interface PlacedPrompt {
  said: string;
  file: SourceFile | null;
}

/**
 * Where each member's prompt goes. One that has a place stays there, and a new one gets a file of
 * its own if the team keeps its prompts in files. `taken` are the paths of the bundle's other files.
 */
export function placePrompts(
  team: Team,
  seats: readonly (Seat | undefined)[],
  { inFiles, taken }: { inFiles: boolean; taken: readonly string[] },
): PlacedPrompt[] {
  const former = seats.flatMap((seat) =>
    seat?.source.kind === "file" ? [seat.source.file.path] : [],
  );
  const used = new Set([...taken, ...former].map((path) => path.toLowerCase()));
  const freePath = ({ id }: Member): string => {
    const isTaken = (folder: string): boolean => used.has(usualPromptPath(folder).toLowerCase());
    const path = usualPromptPath(firstFree(safeSegment(id).replace(/\s/g, "-"), isTaken));
    used.add(path.toLowerCase());
    return path;
  };

  return team.members.map((member, index): PlacedPrompt => {
    const seat = seats[index];
    const prompt = tidyPrompt(member.prompt);
    const brief = (): string => briefOf(team, member);
    const inNewFile = (path = freePath(member)): PlacedPrompt => {
      return { said: path, file: newFile(path, `${withBrief(prompt, brief())}\n`) };
    };
    const inline = (): PlacedPrompt =>
      looksLikePath(prompt) ? inNewFile() : { said: prompt, file: null };
    if (!seat) return inFiles ? inNewFile() : inline();

    const { source, said } = seat;
    const isSame = seat.member.prompt === prompt;
    if (source.kind !== "file") {
      if (isSame) return { said, file: null };
      if (source.kind === "missing" && !used.has(source.path.toLowerCase())) {
        used.add(source.path.toLowerCase());
        return { ...inNewFile(source.path), said };
      }
      return inFiles && source.kind !== "inline" ? inNewFile() : inline();
    }

    const isShared = former.indexOf(source.file.path) !== former.lastIndexOf(source.file.path);
    if (isShared && !isSame) return inNewFile();
    const file = isShared ? source.file : withPrompt(source.file, isSame ? null : prompt, brief);
    if (seat.member.id === member.id) return { said, file };
    if (isShared || !isNamedAfter(file.path, seat.member.id))
      return { said: said || file.path, file };
    const path = freePath(member);
    return { said: path, file: { ...file, path } };
  });
}

function isNamedAfter(path: string, id: string): boolean {
  const usual = usualPromptPath(safeSegment(id).replace(/\s/g, "-"));
  return path === usual || path.replace(/-\d+(?=\/prompt\.md$)/, "") === usual;
}

/** A brief is refreshed where there is one. A person's file does not gain one. */
function withPrompt(file: SourceFile, prompt: string | null, brief: () => string): SourceFile {
  const before = withLf(file.text);
  const found = briefIn(before);
  const wanted = found && brief();
  if (prompt === null && wanted === found) return file;
  const after = `${withBrief(prompt ?? before, wanted)}\n`;
  return withText(
    file,
    before === file.text ? after : respellLines(file.text, before, after, lineBreakAt(file.text)),
  );
}

const prompts = new WeakMap<SourceFile, string>();

export function promptIn(file: SourceFile): string {
  const prompt = prompts.get(file) ?? withoutBrief(withLf(file.text));
  prompts.set(file, prompt);
  return prompt;
}
