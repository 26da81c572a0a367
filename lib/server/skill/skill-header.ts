import { textOf } from "@/lib/formats/json";
import { readFrontmatter } from "@/lib/formats/syntax/frontmatter";

/** What a SKILL.md says of itself. Either may be empty. */
export function skillHeader(text: string): { name: string; description: string } {
  const entries = readFrontmatter(text)?.entries ?? [];
  const said = (key: string): string =>
    textOf(entries.find((entry) => entry.key === key)?.value)?.trim() ?? "";
  return { name: said("name"), description: said("description") };
}

/** The folder that the `skills` command installs a skill of this name into. */
export function folderFor(name: string): string {
  const folder = name.toLowerCase().replace(/[^a-z0-9._]+/g, "-");
  return folder.replace(/^[.-]+|(?<![.-])[.-]+$/g, "") || name;
}
