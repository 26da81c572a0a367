import { DIVISION_CUES } from "@/lib/agent/propose/division-cues";
import { mentionsIn } from "@/lib/agent/propose/mentions";
import { TOPICS } from "@/lib/agent/propose/topics";
import { parseDescription } from "../description";
import { nameInWords } from "./name-in-words";
import type { Recruit } from "./recommendation";

export interface Field {
  division: string | null;
  worksOnCode: boolean;
}

const NAME_WEIGHT = 3;
const CODE_DIVISIONS = ["engineering", "spatial computing"];
/** Work on code, whatever the field that it serves. */
const BUILDS = "backend|frontend|fullstack|developer|dev|debugger|coder|devops|integration";
const WRITES_PROSE = /(?<!test )writer|document|\bdocs?\b|tutorial|文档/;

const CUES = [
  ...DIVISION_CUES.flatMap(([division, cues]) => cues.split("|").map((cue) => ({ division, cue }))),
  ...TOPICS.flatMap(({ division, evidence }) => evidence.map((cue) => ({ division, cue }))),
  { division: "Engineering", cue: BUILDS },
  { division: "Engineering", cue: "engineer" },
];

const fields = new WeakMap<Recruit, Field>();

/** Few formats record a division, so without one it is read from the name and the description. */
export function fieldOf(agent: Recruit): Field {
  const field = fields.get(agent) ?? readField(agent);
  fields.set(agent, field);
  return field;
}

function readField(agent: Recruit): Field {
  const name = nameInWords(agent.name);
  const inName = mentionsIn(name);
  const inClaims = mentionsIn(
    [parseDescription(agent.description).claims, ...agent.tags].join(" "),
  );
  const votes = new Map<string, number>();
  for (const { division, cue } of CUES) {
    const vote = inName(cue) ? NAME_WEIGHT : Number(inClaims(cue) !== null);
    if (vote > 0) votes.set(division, (votes.get(division) ?? 0) + vote);
  }
  const [likeliest = null] = [...votes].sort((a, b) => b[1] - a[1]).map(([division]) => division);
  const division = agent.division?.trim() || likeliest;
  const isCode =
    inName(BUILDS) !== null ||
    [division, likeliest].some((one) => CODE_DIVISIONS.includes(one?.toLowerCase() ?? ""));
  return { division, worksOnCode: isCode && !WRITES_PROSE.test(name) };
}
