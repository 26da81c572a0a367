import { slugify } from "@/lib/text/slugify";

const ACRONYMS = new Set(
  "ai api ar aws cd ci cli crm css db dba etl faq gcp gdpr hr html http json kpi llm mcp ml nda okr pdf pr prd qa rfc sdk seo sla sql sre ui url ux vr wcag xr".split(
    " ",
  ),
);
const SPELLINGS = new Map(
  "DevOps GitHub GraphQL iOS JavaScript macOS MySQL OpenAPI PostgreSQL SaaS TypeScript visionOS WebXR"
    .split(" ")
    .map((word) => [word.toLowerCase(), word]),
);

function spelt(word: string): string {
  if (ACRONYMS.has(word)) return word.toUpperCase();
  return SPELLINGS.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1);
}

/** "API Contract Reviewer" from `engineering-api-contract-reviewer`. */
export function displayName(name: string, division: string): string {
  const prefix = `${slugify(division)}-`;
  const speciality = name.startsWith(prefix) ? name.slice(prefix.length) : name;
  // "Design Reviewer" needs its first word.
  const words = (speciality.includes("-") ? speciality : name).split(/[-_\s]+/);
  return words.filter(Boolean).map(spelt).join(" ");
}
