import { slugify } from "@/lib/text/slugify";
import { upperFirst } from "@/lib/text/upper-first";

const ACRONYMS = new Set(
  "ai api ar aria aws cd ci cli crm css csv db dba etl faq gcp gdpr hr html http json kpi llm mcp ml nda okr pdf pr prd qa rfc sdk seo sla sql sre ui url ux vr wcag xr".split(
    " ",
  ),
);
const SPELLINGS = new Map(
  "DevOps GitHub GraphQL iOS JavaScript macOS MySQL OpenAPI PostgreSQL SaaS TypeScript visionOS WebXR"
    .split(" ")
    .map((word) => [word.toLowerCase(), word]),
);

/** "API" and "OpenAPI" from the lower case of a name or a tag. */
export function speltAsUsual(word: string): string {
  return ACRONYMS.has(word) ? word.toUpperCase() : (SPELLINGS.get(word) ?? word);
}

function inTitleCase(word: string, job: string): string {
  const typed = job
    .split(/[^A-Za-z\d/]+/)
    .find((own) => own.replace("/", "").toLowerCase() === word && /.[A-Z]/.test(own));
  const usual = typed ?? speltAsUsual(word);
  return usual === word ? upperFirst(word) : usual;
}

/** "API Contract Reviewer" from `engineering-api-contract-reviewer`, with names such as "PagerDuty" spelt as in the job. */
export function displayName(name: string, division: string, job: string): string {
  const prefix = `${slugify(division)}-`;
  const speciality = name.startsWith(prefix) ? name.slice(prefix.length) : name;
  // "Design Reviewer" needs its first word.
  const words = (speciality.includes("-") ? speciality : name).split(/[-_\s]+/);
  return words
    .filter(Boolean)
    .map((word) => inTitleCase(word, job))
    .join(" ");
}
