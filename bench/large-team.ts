import type { JsonRecord } from "@/lib/formats/json";
import type { MemberInput } from "@/lib/team/member";
import { makeTeam, type Team } from "@/lib/team/team";

const SCORE = { type: "integer", minimum: 0, maximum: 100 };
const CLAIM = objectOf({ id: { type: "string" }, amount: { type: "number", minimum: 0 } });
const PROMPT = [
  "Read the claim and the findings so far. Score how well its evidence supports it, from 0 to 100.",
  "Quote the document behind each point, and say so when a document is missing.",
].join("\n");

function objectOf(properties: JsonRecord): JsonRecord {
  return { type: "object", properties, required: Object.keys(properties) };
}

/** Each member scores a claim and passes it to one of the next three, so routes are long and many. */
function stage(at: number, size: number): MemberInput {
  const score = `stage_${at}.score`;
  const conditions = [
    `${score} < 50`,
    `${score} >= 50 AND (${score} < 80 OR claim.amount > 5000)`,
    `${score} >= 80 AND claim.amount <= 5000`,
  ];
  const handoffs = conditions.map((condition, branch) => ({
    condition,
    target: `stage-${Math.min(at + 1 + branch, size - 1)}`,
  }));
  return {
    id: `stage-${at}`,
    role: `Claims examiner ${at}`,
    roleType: at === 0 ? "coordinator" : "specialist",
    description: `Scores part ${at} of a claim's evidence.`,
    tools: { allow: ["Read", "Grep"] },
    prompt: Array.from({ length: 10 }, () => PROMPT).join("\n\n"),
    inputSchema: objectOf({ claim: CLAIM }),
    outputSchema: objectOf({ [`stage_${at}`]: objectOf({ score: SCORE }) }),
    handoffs: at === size - 1 ? [] : handoffs,
    escalations: [{ condition: `${score} < 5`, channel: "slack", message: "Check this claim." }],
    successCriteria: [{ metric: "Scores that stand on review", target: "95%", window: "week" }],
    failureModes: [{ scenario: "A document cannot be read", recovery: "Ask for it again" }],
  };
}

export function largeTeam(size: number): Team {
  return makeTeam({
    name: "Claims line",
    description: "Examines insurance claims in stages.",
    pattern: "pipeline",
    coordinator: "stage-0",
    members: Array.from({ length: size }, (_, at) => stage(at, size)),
    policies: { timeoutSeconds: 300, maxRetries: 2 },
  });
}
