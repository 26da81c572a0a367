import type { Member } from "@/lib/team/member";
import type { SourceFile } from "../../source-file";
import { tidyPrompt } from "../../syntax/lines";
import { markdown } from "../../syntax/markdown";
import { paragraphs } from "../brief-markdown";
import { withText } from "../bundle-files";
import { onOneLine } from "./line-keys";

const HEADINGS = ["## Personality", "## Working Style", "## Principles"];
const TITLE = /^# .*/;

/** Without the title. The bare headings are a soul that is yet to be written. */
export function readSoul(file: SourceFile | undefined): string {
  const soul = file ? tidyPrompt(markdown.parse(file).prompt.replace(TITLE, "")) : "";
  return soul === paragraphs(HEADINGS) ? "" : soul;
}

/** The title follows the member's, unless someone has written their own. */
export function withSoul(file: SourceFile, member: Member, old: Member | undefined): SourceFile {
  const found = TITLE.exec(markdown.parse(file).prompt)?.[0];
  const isOurs = !old || file.text === "" || found === titleOf(old);
  const title = isOurs ? titleOf(member) : found;
  const soul = tidyPrompt(member.soul);
  if (title === found && soul === readSoul(file)) return file;
  const body = paragraphs([title ?? "", soul || paragraphs(HEADINGS)]);
  return withText(file, markdown.setPrompt(file.text, body));
}

/** Text with no headings of its own is the personality. A missing section stays empty. */
export function inSections(soul: string): string {
  const text = tidyPrompt(soul.replace(TITLE, ""));
  const headings = text.match(/^## .*/gm) ?? [];
  // Three headings in other words are the sections in the author's language.
  if (text === "" || headings.length >= HEADINGS.length) return text;
  const missing = HEADINGS.filter((heading) => !headings.some((own) => own.trim() === heading));
  const opening = missing[0] === HEADINGS[0] ? missing.splice(0, 1) : [];
  return paragraphs([...opening, text, ...missing]);
}

function titleOf({ role, id }: Member): string {
  return `# ${onOneLine(role || id)} — Soul`;
}
