import { outsideQuotes, withoutFirstPerson } from "./first-person";
import { isEnglish } from "./is-english";
import { type Predicate, predicateOf } from "./predicate";
import { isAdverb, isAgentVerb } from "./word-classes";

const REQUEST =
  "(?:(?:I|we)(?: want| need|['’]d like| would like)|(?:can you |please )?(?:create|build|make))(?: me)? ";
const AGENT = "(?:(?:an?|the|this|my|our) )?(?:(?:AI |sub-?)?agent|assistant|bot|helper)";
const INTENT = "(?:(?:should|will|can) (?!not|never))?";
/** Openings that only say "this is about the agent". */
const AGENT_SUBJECT = new RegExp(
  `^(?:(?:${REQUEST})?${AGENT} (?:that|which|who|to|for)|(?:the|this) agent) ${INTENT}`,
  "i",
);
const SOMEONE = new RegExp(`^(?:${REQUEST})?some(?:thing|one|body) (?=that |who |to )`, "i");
const PURPOSE = /^(?:(?:its|your|my|the) (?:job|role|task|goal) is to|I want it to|to(?![^,]*,)) /i;
const PRONOUN_SUBJECT = new RegExp(`^(?:it|he|she) ${INTENT}`, "i");
const EMPTY_IT = /^it (?:is (?:\w+ ){1,2}(?:to|that|if|when)|helps to|takes|depends|matters)\b/i;
const LEAD_IN =
  /^((?:when|if|once|after|before|for|using|first|then|next|finally)\b[^,]*,|then) (it .+)/i;

/** Only in the job is "someone who…" the agent. Elsewhere it is a reader or a customer. */
export function asJob(sentence: string): string {
  const named = sentence.replace(SOMEONE, "an agent ");
  return named.replace(/^(?:can|could) you (.+?)\??$/i, "$1").replace(/^(an agent .+)\?$/, "$1");
}

/** "Reviews my code and explains its reasoning": "my" is the person's, and "its" the agent's. */
function fromOnlooker(text: string): string {
  return outsideQuotes(withoutFirstPerson(text), (part) =>
    part
      .replace(/\bit(?: is|['’]s) (unsure|not sure|uncertain)\b/g, "you are $1")
      .replace(/\bit does(?: not|n['’]t) know\b/g, "you do not know")
      .replace(/\b(what|everything|anything) it (find|see|know|think)s\b/g, "$1 you $2")
      .replace(/\bits (reasoning|findings|confidence)\b/g, "your $1"),
  );
}

function isAgentsDoing({ text }: Predicate): boolean {
  return isAgentVerb(text.split(/[ ,.]/).find((word) => !isAdverb(word)) ?? "");
}

/**
 * Reads a sentence as something that the agent does, whoever its subject was. Unless `itIsAgent`,
 * an opening "It" may be a thing in the sentence before, and the verb decides. "I" is the person
 * as often as the agent, so such a sentence is never read as one.
 */
export function actionOf(sentence: string, itIsAgent = true): Predicate | null {
  if (sentence.endsWith("?") || EMPTY_IT.test(sentence) || !isEnglish(sentence)) return null;
  const named = AGENT_SUBJECT.exec(sentence) ?? PURPOSE.exec(sentence);
  const pronoun = PRONOUN_SUBJECT.exec(sentence);
  const subject = named ?? pronoun;
  const predicate = predicateOf(sentence.slice(subject?.[0].length ?? 0), subject !== null);
  if (predicate === null || (pronoun && !itIsAgent && !isAgentsDoing(predicate))) return null;
  const form = subject === null ? predicate.form : "third";
  return { ...predicate, form, text: fromOnlooker(predicate.text) };
}

/** "When a lock is taken, it warns the author", with "you" for the agent. */
export function afterLeadIn(sentence: string): string {
  const [, leadIn, clause] = LEAD_IN.exec(sentence) ?? [];
  const isSequence = /^(?:first|then|next|finally),?$/i.test(leadIn ?? "");
  const action = clause === undefined ? null : actionOf(clause, isSequence);
  return action === null ? sentence : `${leadIn} you ${action.text}`;
}

/** "be brief" from "are brief", "cite it" from "should cite it". Null after "can" or "may". */
export function imperativeOf(predicate: Predicate): string | null {
  const text = predicate.text
    .replace(/^(?:must|should|will) not\b|^(?:shouldn|won)['’]t\b/, "do not")
    .replace(/^(?:must|should|will) /, "")
    .replace(/(^|^always |^never |^then |and )are\b/, "$1be")
    .replaceAll("; you ", "; ");
  return /^(?:can|cannot|may)\b/.test(text) ? null : text;
}
