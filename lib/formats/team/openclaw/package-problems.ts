import type { TeamPath } from "@/lib/team/team-path";
import type { SourceFiles } from "../../content";
import type { SourceFile } from "../../source-file";
import { type Frontmatter, readFrontmatter } from "../../syntax/frontmatter";
import { placeIn } from "../bundle-files";
import type { Place, ReadProblem } from "../team-format";
import { blankFile, dialectOf, type MemberFiles } from "./layout";
import { entryIn, textIn } from "./line-keys";
import type { RosterItem } from "./roster";
import { readSkills } from "./skills-file";

export function definitionFailure(
  definition: SourceFile,
  frontmatter: Frontmatter | null,
  roster: readonly RosterItem[],
): ReadProblem | null {
  // The roster's items are read one by one, and more leniently than the list as a whole.
  const at = frontmatter?.failure?.span.start ?? -1;
  const isInRoster = roster.some(({ span, block }) => block && span.start <= at && at < span.end);
  const failure =
    (isInRoster ? null : frontmatter?.failure) ??
    roster.map(({ block }) => block?.failure).find(Boolean);
  if (failure) return error(placeIn(definition, failure.span), failure.message, failure.remedy);
  if (roster.length > 0) return null;
  return error(
    placeIn(definition, entryIn(frontmatter, "agents")?.keySpan),
    frontmatter ? "The team lists no members." : "The file has no frontmatter.",
    "Between two lines of `---`, give `name` and, under `agents`, each member's `id`, `name` and `role`.",
  );
}

export function definitionProblems(
  definition: SourceFile,
  frontmatter: Frontmatter | null,
  roster: readonly RosterItem[],
): ReadProblem[] {
  if (!frontmatter) return [];
  const problems = wrappedValues(definition, frontmatter);
  if (textIn(definition.text, frontmatter, "name") === "") {
    const message = "The team has no `name`, and ClawWork refuses a package without one.";
    problems.push(error(placeIn(definition), message, "Give it a name.", ["name"]));
  }
  const unread = roster.find(({ block, span }) => !block || definition.text[span.start] === "-");
  if (unread) {
    const message = "ClawWork reads `agents` line by line, and finds no member in this layout.";
    const remedy = "Indent each item under `agents:`, with one key to a line.";
    problems.push(warning(placeIn(definition, unread.span), message, remedy, ["members"]));
  }
  return problems;
}

export function memberProblems(
  files: SourceFiles,
  { listing: { id, role }, block, span }: RosterItem,
  { identity, skills }: MemberFiles,
  at: number,
): ReadProblem[] {
  const listedAt = (key: string) => placeIn(files[0], entryIn(block, key)?.valueSpan ?? span);
  const path = (part: string) => ["members", at, part];
  const problems = readSkills(skills).problems.map(
    (problem): ReadProblem => ({ ...problem, path: path("skills") }),
  );
  if (role !== "coordinator" && role !== "worker") {
    const message = `The \`role\` of \`${id}\` is neither \`coordinator\` nor \`worker\`, so ClawWork refuses the package.`;
    const remedy = "Write one of the two, and put its title under `name`.";
    problems.push(error(listedAt("role"), message, remedy, path("roleType")));
  }
  if (!identity) {
    const message = `\`${id}\` is listed, but there is no \`${blankFile(id, "identity", dialectOf(files)).path}\`.`;
    const remedy = "Add the file, or take the member off the list.";
    return [...problems, error(listedAt("id"), message, remedy, path("prompt"))];
  }
  return [...problems, ...identityProblems(identity, id, path)];
}

function identityProblems(
  file: SourceFile,
  id: string,
  path: (part: string) => TeamPath,
): ReadProblem[] {
  const frontmatter = readFrontmatter(file.text);
  if (!frontmatter) return [];
  const { failure } = frontmatter;
  if (failure) return [error(placeIn(file, failure.span), failure.message, failure.remedy)];

  const problems = wrappedValues(file, frontmatter);
  const own = textIn(file.text, frontmatter, "id");
  if (own !== "" && own !== id) {
    const place = placeIn(file, entryIn(frontmatter, "id")?.valueSpan);
    const message = `This file says \`${own}\`, but the team and the folder call the member \`${id}\`.`;
    problems.push(warning(place, message, `Write \`id: ${id}\`.`, path("id")));
  }
  const skills = entryIn(frontmatter, "skills");
  if (skills) {
    const message = "Skills that are listed here are not installed.";
    const remedy = "Move them to `skills.json`, each with its source.";
    problems.push(warning(placeIn(file, skills.keySpan), message, remedy, path("skills")));
  }
  return problems;
}

function wrappedValues(file: SourceFile, { entries }: Frontmatter): ReadProblem[] {
  return entries
    .filter(({ key }) => key === "name" || key === "description")
    .filter(({ lines, valueSpan }) => valueSpan.end > lines[0].end)
    .map(({ key, valueSpan }) =>
      warning(
        placeIn(file, valueSpan),
        `ClawWork reads only the first line of \`${key}\`.`,
        "Write it on one line.",
      ),
    );
}

function error(place: Place, message: string, remedy: string, path?: TeamPath): ReadProblem {
  return { ...place, message, remedy, path: path ?? null, severity: "error" };
}

function warning(place: Place, message: string, remedy: string, path?: TeamPath): ReadProblem {
  return { ...error(place, message, remedy, path), severity: "warning" };
}
