import { fail, ok, type Result } from "@/lib/result";
import type { Skill } from "../member";

/** Where a skill's files are, as far as its text can tell. */
export type Origin =
  | { kind: "github"; repository: string; ref: string | null }
  | { kind: "git"; address: string; ref: string | null }
  /** A folder, which may be a bare repository. */
  | { kind: "folder"; path: string }
  | { kind: "hub"; slug: string }
  /** Whatever this machine or studio has under the skill's id. */
  | { kind: "here" };

const REPOSITORY =
  /^(?:(?:https:\/\/)?(?:www\.)?github\.com\/)?([a-z\d][\w-]*\/(?!\.+(?:\.git)?\/?$)[\w.-]+?)(?:\.git)?\/?$/i;
const FULL_PATH = /^(?:[/\\]|~(?:[/\\]|$)|[a-z]:[/\\])/i;
const SCP_ADDRESS = /^(\w[\w.-]*)@([a-z\d][a-z\d.-]*):(\w[\w./-]*)$/i;
const REF = /^\w[\w./-]*$/;
const HUB_SLUG = /^[a-z\d][\w.-]*$/i;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const FORMS = "Write `owner/repo`, an `https://`, `ssh://` or `file://` address, or a full path.";

/** `owner/repo`, from that or from the repository's address. */
export function repositoryOf(source: string): string | null {
  return REPOSITORY.exec(source)?.[1] ?? null;
}

export function isGitAddress(source: string): boolean {
  return /^(?:https?|ssh|file):\/\//i.test(source) || SCP_ADDRESS.test(source.split("#")[0] ?? "");
}

/** The source's own form counts for more than its type, since a package has no type for Git. */
export function originOf(skill: Pick<Skill, "id" | "source" | "sourceType">): Result<Origin> {
  const source = skill.source.trim();
  if (skill.sourceType === "cloud-hub") return hubOrigin(source || skill.id);
  if (source === "") return ok({ kind: "here" });
  if (/\p{Cc}/u.test(source)) return fail("invalid", "The source has a control character.", FORMS);
  const isLocal = skill.sourceType === "local" && !isGitAddress(source);
  if (isLocal || (FULL_PATH.test(source) && skill.sourceType !== "git")) {
    return ok({ kind: "folder", path: source });
  }

  const [address = "", ref = null] = source.split(/#(.*)/s);
  if (ref !== null && !REF.test(ref)) {
    return fail("invalid", "What follows `#` is no branch or tag.", "Correct it, or leave it out.");
  }
  if (FULL_PATH.test(address)) return ok({ kind: "git", address, ref });
  const repository = repositoryOf(address);
  if (repository) return ok({ kind: "github", repository, ref });
  return SCP_ADDRESS.test(address) ? ok({ kind: "git", address, ref }) : urlOrigin(address, ref);
}

/** A remote address in one spelling, whichever way it was written: `ssh://git@host/team/skills`. */
export function plainAddress(address: string): string {
  return address.replace(SCP_ADDRESS, "ssh://$1@$2/$3").replace(/(?:\.git|(?<!\/))\/*$/, "");
}

/** In words, and the same for two spellings of one source. */
export function describeOrigin(origin: Origin): string {
  const at = "ref" in origin && origin.ref ? ` at ${origin.ref}` : "";
  switch (origin.kind) {
    case "github":
      return `GitHub ${origin.repository.toLowerCase()}${at}`;
    case "git":
      return `Git ${plainAddress(origin.address)}${at}`;
    case "folder":
      return `Folder ${origin.path.replace(/(?<=^[/\\]|[^/\\])[/\\]+$/, "")}`;
    case "hub":
      return `ClawHub ${origin.slug}`;
    case "here":
      return "This machine";
  }
}

function hubOrigin(slug: string): Result<Origin> {
  if (HUB_SLUG.test(slug)) return ok({ kind: "hub", slug });
  // The hub's download takes a slug alone, which could give another owner's skill.
  const remedy = /^@?\w[\w.-]*\/\w[\w.-]*$/.test(slug)
    ? `Run \`openclaw skills install @${slug.replace("@", "")}\`.`
    : "Write the skill's slug, such as `tide-tables`.";
  return fail("invalid", "Muster takes a skill from the hub by its plain slug only.", remedy);
}

function urlOrigin(address: string, ref: string | null): Result<Origin> {
  if (!isGitAddress(address) || !URL.canParse(address)) {
    return fail("invalid", "The source does not name a repository.", FORMS);
  }
  const url = new URL(address);
  if (url.password !== "" || (url.username !== "" && url.protocol !== "ssh:")) {
    const remedy = "Take them out, and leave signing in to Git's credential helper.";
    return fail("invalid", "The address holds credentials, which every reader would see.", remedy);
  }
  if (url.protocol === "http:" && !LOOPBACK.includes(url.hostname)) {
    return fail("invalid", "A skill could be changed on its way over `http://`.", FORMS);
  }
  const isHostPlain = url.protocol === "file:" ? url.host === "" : /^[\w[]/.test(url.host);
  if (!isHostPlain || hidesPath(url) || url.search !== "" || /^[^\w]/.test(url.username)) {
    return fail("invalid", "The source does not name a repository.", FORMS);
  }
  return ok({ kind: "git", address: url.href, ref });
}

/** A server may decode these into a path outside the one that an owner allowed. */
function hidesPath({ pathname }: URL): boolean {
  try {
    return /%(?:2e|2f)/i.test(pathname) || /[\\;%\p{Cc}]/u.test(decodeURIComponent(pathname));
  } catch {
    return true;
  }
}
