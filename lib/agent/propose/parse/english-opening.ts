import { verbAt } from "./english-verbs";

const AGENT =
  "(?:(?:an?|the|this|my|our|new|ai|simple|small|little) )*(?:(?:sub-?)?agent|assistant|bot|tool|helper|something|someone|somebody|one)";
const MODAL = "(?:(?:can|will|would|should|could|must|shall|is able to|is to) )?";

/** Ways into a sentence that say nothing about the job. */
const PREAMBLES = [
  /^(?:hi|hello|hey|ok|okay|so|please|just)\b[,!]? /i,
  /^(?:i|we)(?:['’]d| would| really| just)* (?:need|want|like|love)(?: you)?(?: to (?:have|build|create|make)(?= an? (?:\S+ ){0,3}(?:agent|assistant|bot)\b)| to)? /i,
  /^(?:(?:i['’]m|i am|we['’]re|we are) )?looking for /i,
  /^(?:need|want) (?=an? |some)/i,
  /^(?:can|could|would) you /i,
  /^(?:build|create|make|design|give|write)(?: me| us)? (?=an? (?:\S+ ){0,3}(?:agent|assistant|bot)\b|something (?:that|to) )/i,
  /^(?:you are|you['’]re|acts? as|it is|this is) /i,
  /^(?:must be used|use(?: this agent| this| it)?(?: proactively)?) (?:(?:when|whenever|if) (?:(?:you|the user|a task|someone) (?:needs?|wants?|asks?)(?: to| for)? )?|to |for )/i,
  /^(?:its|the|your) (?:job|task|role|purpose) is to /i,
  /^(?:\w+ly|also|only|always|then) (?=\w+s\b)/i,
];

/** Ways in that only a verb can follow. */
const VERB_PREAMBLES = [
  new RegExp(`^${AGENT},? (?:that|which|who|to|whose job is to) ${MODAL}`, "i"),
  new RegExp(`^(?:it|you|this agent|the agent) (?!is |are )${MODAL}`, "i"),
  /^(?:should|must|will) (?!be )/i,
];

const HELPING = /^helps?(?: (?:me|us|you))?(?: to)? (?!with\b)/i;
const AGENT_FOR = new RegExp(`^${AGENT} for `, "i");

export interface Opening {
  text: string;
  /** Its first word is a verb, listed or not. */
  verbFirst: boolean;
}

/** The sentence from the point where it starts to describe the job. */
export function withoutPreamble(text: string, verbFirst = false): Opening {
  const beforeVerb = VERB_PREAMBLES.find((preamble) => preamble.test(text));
  if (beforeVerb) return withoutPreamble(text.replace(beforeVerb, ""), true);
  const preamble = PREAMBLES.find((candidate) => candidate.test(text));
  if (preamble && !verbAt(text.split(" ", 1))?.base.endsWith("ly")) {
    return withoutPreamble(text.replace(preamble, ""), verbFirst);
  }
  for (const opening of [HELPING, AGENT_FOR]) {
    const rest = text.replace(opening, "");
    const verb = rest === text ? null : verbAt(rest.split(" "));
    if (verb && (opening === HELPING || verb.form === "gerund")) return withoutPreamble(rest, true);
  }
  return { text, verbFirst };
}
