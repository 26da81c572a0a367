import { z } from "zod";
import { segmentsOf, stemOf } from "@/lib/formats/paths";
import { fail, ok, type Result } from "@/lib/result";
import type { Skill } from "@/lib/team/member";
import { askGitHub, type GitHub, unavailable } from "./ask-github";
import { folderFor, skillHeader } from "./skill-header";
import { SKILL_FILE } from "./source/find-in-tree";

/** Without a token, GitHub allows 60 requests an hour. */
const MOST_OPENED = 5;

const listingSchema = z.object({
  tree: z.array(z.object({ path: z.string(), type: z.string() })),
  truncated: z.boolean().default(false),
});

/** The path of a skill's SKILL.md, on the default branch of the repository that is its source. */
export async function findOnGitHub(
  { id, source, skillPath }: Skill,
  github: GitHub,
): Promise<Result<string>> {
  const answer = await askGitHub(github, `/repos/${source}/git/trees/HEAD?recursive=1`);
  if (!answer.ok) return answer;
  if (answer.value === null) {
    return fail(
      "not_found",
      `GitHub has no public repository \`${source}\` with files in it.`,
      "Check its spelling. If it is private, install the skill with `npx skills add -g` first.",
    );
  }
  const listing = parseListing(answer.value);
  if (!listing) return unavailable("GitHub's answer is not a list of files.");

  const wanted = segmentsOf(skillPath).join("/");
  const isGiven = (path: string): boolean => path === wanted || path === `${wanted}/SKILL.md`;
  const paths = listing.tree
    .filter(({ path, type }) => type === "blob" && SKILL_FILE.test(path))
    .map(({ path }) => path)
    .sort((a, b) => Number(isGiven(b)) - Number(isGiven(a)) || a.length - b.length);
  const inItsFolder = paths.find((path) => folderFor(stemOf(path)) === folderFor(id));
  if (inItsFolder) return ok(inItsFolder);

  // A skill at the root has no folder, and a folder need not have its skill's name.
  for (const path of paths.slice(0, MOST_OPENED)) {
    const escaped = segmentsOf(path).map(encodeURIComponent).join("/");
    const file = await askGitHub(github, `/repos/${source}/contents/${escaped}`);
    if (!file.ok) return file;
    if (folderFor(skillHeader(file.value ?? "").name) === folderFor(id)) return ok(path);
  }
  if (listing.truncated) return unavailable(`\`${source}\` is too large for GitHub to list.`);
  const shown = paths.slice(0, MOST_OPENED).map((path) => `\`${path}\``);
  return fail(
    "not_found",
    `No skill named \`${id}\` was found in \`${source}\`.`,
    shown.length > 0
      ? `Check the id, or give the path of its SKILL.md. Those there include ${shown.join(", ")}.`
      : "Check the source: this repository has no SKILL.md.",
  );
}

function parseListing(text: string): z.infer<typeof listingSchema> | null {
  try {
    return listingSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
