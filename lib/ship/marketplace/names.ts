import { fail, ok, type Result } from "@/lib/result";
import { code } from "@/lib/rules/wording";
import { slugFor } from "@/lib/text/slug-for";
import { slugify } from "@/lib/text/slugify";

const VENDOR = /^(?:claude|anthropics?)$/;
const RESERVED = new Set([
  "agent-skills",
  "builtin",
  "financial-services-plugins",
  "first-party-plugins",
  "healthcare",
  "inline",
  "knowledge-work-plugins",
  "life-sciences",
  "skills-dir",
  "synced",
]);

/**
 * Claude Code keeps some names, and refuses those that could pass for Anthropic's. Its list grows,
 * so no name that starts with the vendor's is taken.
 */
export function checkMarketplaceName(name: string): Result<string> {
  if (name !== slugify(name)) {
    const remedy = `Use lower-case letters, digits and hyphens, as in \`${marketplaceNameFor(name)}\`.`;
    return fail("invalid", `${code(name)} cannot name a marketplace.`, remedy);
  }
  if (!isReserved(name)) return ok(name);
  const remedy = "Choose one that says whose it is, such as `harbour-agents`.";
  return fail("invalid", `Claude Code reserves names like ${code(name)}.`, remedy);
}

export function marketplaceNameFor(text: string): string {
  const name = slugFor(text);
  return isReserved(name) ? slugify(`our-${pluginNameFor(name).replace("official", "own")}`) : name;
}

/** Strict validation fails on a plugin's name that has the vendor's as a word. */
export function pluginNameFor(text: string): string {
  const words = slugFor(text).split("-");
  const name = words.filter((word) => !VENDOR.test(word)).join("-");
  return name.replace(/^cc-?plugin(?:-|$)/, "") || "plugin";
}

function isReserved(name: string): boolean {
  const joined = name.replaceAll("-", "");
  return (
    RESERVED.has(name) ||
    /^(?:claude|anthropic)|official(?:claude|anthropic)|(?:claude|anthropic)official/.test(joined)
  );
}
