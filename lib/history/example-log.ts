const ON_CALL = "engineering-postmortem-writer";
const API = "engineering-api-contract-reviewer";
const SECURITY = "engineering-security-reviewer";

const LOCALES = ["translation", "locale-formats"];
const COSTS = ["cloud-billing"];

type Row = [prompt: string, agent: string, skills: string[], tokens: number, gapNote?: string];

/** The agents are the sample data's. One cluster earns a role, and one does not yet. */
const ROWS: Row[] = [
  [
    "Translate the checkout error messages into German",
    API,
    LOCALES,
    3_400,
    "Needs a localisation specialist",
  ],
  [
    "Translate the billing emails and fix their plural forms",
    API,
    LOCALES,
    2_900,
    "We are missing an l10n expert",
  ],
  ["Which plural forms does the Polish locale need?", "general-purpose", LOCALES, 2_600],
  [
    "Translate the settings page for the Japanese locale",
    API,
    LOCALES,
    4_100,
    "Nobody owns localization",
  ],
  ["Dates show in the wrong order for the French locale", "general-purpose", LOCALES, 2_200],
  ["Why did the cloud bill double in March?", "general-purpose", COSTS, 1_200, "No FinOps analyst"],
  ["Find idle machines that inflate our cloud bill", "general-purpose", COSTS, 1_500],
  ["Is removing this response field a breaking API change?", API, ["openapi"], 1_800],
  ["Review this OpenAPI diff for backward compatibility", API, ["openapi"], 2_100],
  ["Plan deprecating the v1 orders endpoint", API, ["openapi"], 1_600],
  ["Check this pull request for SQL injection", SECURITY, ["threat-model"], 2_400],
  ["Write the postmortem for Tuesday's outage", ON_CALL, ["incident-timeline"], 5_200],
];

/** A small log in JSON Lines, to show the format and to try the page with. */
export const EXAMPLE_LOG = ROWS.map(([prompt, agent, skills, tokens, note], index) => {
  const row = { task: `T-${101 + index}`, prompt, agent, skills, context_tokens: tokens };
  return `${JSON.stringify({ ...row, gap_note: note })}\n`;
}).join("");
