import { isEnglish } from "./is-english";
import { type Predicate, predicateOf } from "./predicate";

const AGENT = "(?:(?:AI |sub-?)?agent|assistant|bot|helper)";
/** Openings that only say "this is about the agent". */
const AGENT_SUBJECT = new RegExp(
  `^(?:(?:(?:I|we)(?: want| need|['’]d like| would like)|create|build|make)(?: me)? )?(?:(?:(?:an?|the|this|my|our) )?${AGENT}|something|someone)(?: (?:that|which|who|to|for))? (?:(?:should|will|can) (?!not|never))?`,
  "i",
);
const PURPOSE = /^(?:(?:its|your|my|the) (?:job|role|task|goal) is to|I want it to|to|please) /i;
const PRONOUN_SUBJECT = /^(?:it|he|she) (?:(?:should|will) (?!not|never))?/i;
const QUOTED = /(`[^`]*`|"[^"]*"|“[^”]*”)/;

function outsideQuotes(text: string, change: (part: string) => string): string {
  return text
    .split(QUOTED)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join("");
}

/** "I check my work": the person speaks as the agent. */
function fromFirstPerson(text: string): string {
  return outsideQuotes(text, (part) =>
    part
      .replace(/\bI(?: am|['’]m)\b/gi, "you are")
      .replace(/\bI was\b/g, "you were")
      .replace(/\b[Ii]\b(?=[ '’])|\bme\b/g, "you")
      .replace(/\b[Mm]y(self)?\b/g, "your$1"),
  );
}

/** "Reviews my code on its own": "my" is the person's, and "its own" the agent's. */
function fromOnlooker(text: string): string {
  return outsideQuotes(text, (part) =>
    part
      .replace(/\bmy\b/g, "the user's")
      .replace(/\bme\b/g, "the user")
      .replace(/\bit(?: is|['’]s) (unsure|not sure|uncertain)\b/g, "you are $1")
      .replace(/\bit does(?: not|n['’]t) know\b/g, "you do not know")
      .replace(/\bit (finds|sees|knows|thinks)\b/g, (_, verb: string) => `you ${verb.slice(0, -1)}`)
      .replace(/\bits (reasoning|findings|assumptions|answers?|confidence)\b/g, "your $1"),
  );
}

/**
 * Reads a sentence as something that the agent does, whoever its subject was. `itIsAgent` says
 * that an opening "It" means the agent and not a thing in the sentence before.
 */
export function actionOf(sentence: string, itIsAgent = true): Predicate | null {
  if (!isEnglish(sentence) || sentence.endsWith("?")) return null;
  const subject =
    AGENT_SUBJECT.exec(sentence) ??
    PURPOSE.exec(sentence) ??
    (itIsAgent ? PRONOUN_SUBJECT.exec(sentence) : null);
  if (subject === null && /^I(?: |['’]m )/i.test(sentence)) {
    if (/^I (?:want|need|would like)\b/i.test(sentence)) return null;
    return { text: fromFirstPerson(sentence).slice("you ".length), form: "third", doubtful: false };
  }
  // "To find the cause, read the log" gives a purpose, and is already an instruction.
  if (/^to [^,]+,/i.test(sentence)) return null;
  const predicate = predicateOf(sentence.slice(subject?.[0].length ?? 0), subject !== null);
  if (predicate === null) return null;
  const form = subject === null ? predicate.form : "third";
  return { ...predicate, form, text: fromOnlooker(predicate.text) };
}

/** "do not guess" from "do not guess"; "be brief" from "are brief"; null after a modal. */
export function imperativeOf(predicate: Predicate): string | null {
  const text = predicate.text
    .replace(/^(?:must|should|will) not\b|^(?:shouldn|won)['’]t\b/, "do not")
    .replace(/^(?:must|should|will) /, "")
    .replace(/^are\b/, "be");
  return /^(?:can|cannot|may)\b/.test(text) ? null : text;
}
