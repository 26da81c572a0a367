import type { SourceFile } from "../source-file";
import { tidyPrompt } from "../syntax/lines";
import { markdown } from "../syntax/markdown";
import { briefIn, withBrief, withoutBrief } from "./brief";
import { withText } from "./bundle-files";

/** Sets a Markdown file's body. `briefFor` is told whether the file has a brief already. */
export function withPromptAndBrief(
  file: SourceFile,
  prompt: string,
  briefFor: (hadOne: boolean) => string,
): SourceFile {
  const body = markdown.parse(file).prompt;
  const found = briefIn(body);
  const brief = briefFor(found !== "");
  const isSamePrompt = withoutBrief(body) === tidyPrompt(prompt);
  if (isSamePrompt && brief === found) return file;
  // Where only the brief changes, text that someone put after it stays there.
  const next = withBrief(isSamePrompt ? body : prompt, brief);
  return withText(file, markdown.setPrompt(file.text, next));
}
