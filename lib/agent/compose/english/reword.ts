import { asSentence, sentencesOf, withoutStop, withStop } from "../sentences";
import { isEnglish } from "./is-english";
import { isFragment, listOf, midSentence, roleOf } from "./noun-phrase";
import type { Predicate } from "./predicate";
import { actionOf, afterLeadIn, asJob, imperativeOf } from "./second-person";
import { verbOf } from "./verbs";
import { isTaskVerb } from "./word-classes";

const ADJECTIVE =
  /^(?:(?:very|quite|always|never|not|a bit|a little|\w+ly) )?(?:calm|blunt|direct|terse|brief|warm|kind|dry|firm|fair|frank|plain|strict|sharp|clear|crisp|curt|polite|precise|concise|thorough|honest|humble|upbeat|witty|funny|nerdy|picky|chatty|grumpy|stern|gentle|quiet|bold|quick|rude|steady|paranoid|candid|no-nonsense|to the point|matter-of-fact|(?!consultant|assistant|detective|student)[a-z-]{2,}(?:ful|ous|ive|ic|ent|ant|ed|ble|less|ish|ly|ing|al))$/i;
/** With no subject, these may tell of the heading above: "Weddings. Needs six ringers." */
const STATE = /^(?:needs|requires|costs|pays|takes|lasts|depends|comes|goes|means) /i;
const NOMINAL = /(?:tion|sion|ment|sis|ing|ance)\.?$/;

/** Null where the text already stands as a sentence. */
type Frame = (sentence: string) => string | null;

/** "Review pull requests" is a task, while "Test coverage" and "Review automation" are topics. */
function isTask({ text, form, doubtful }: Predicate): boolean {
  if (!doubtful || form === "third") return true;
  const words = text.split(" ");
  const isTopic = words.length <= 3 && NOMINAL.test(text);
  return form === "base" && isTaskVerb(words[0] ?? "") && !isTopic;
}

/** "Reviewing contracts" is an activity, while "Caching strategies" and "Onboarding docs" name things. */
function isActivity({ text, form, doubtful }: Predicate): boolean {
  const [word = ""] = text.split(" ", 1);
  if (form !== "gerund" || /^(?:onboard|learn|troubleshoot|publish|lint)$/.test(word)) return false;
  return !doubtful || isTaskVerb(word) || verbOf(word)?.mayBeNoun === false;
}

function lowered(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/**
 * Puts what describes the agent into the second person, and leaves instructions and statements
 * of fact as they are. Only the first sentence goes through `frame`: later ones lean on it.
 */
function addressed(sentences: readonly string[], frame: Frame = () => null): string {
  let aboutAgent = true;
  let itIsAgent = true;
  const reworded = sentences.map((sentence, index) => {
    const action = actionOf(sentence, itIsAgent);
    const turns =
      action?.form === "third" && (aboutAgent || !action.doubtful) && !STATE.test(sentence);
    aboutAgent = turns;
    itIsAgent = turns && /^(?:it|he|she|(?:the|this) agent) /i.test(sentence);
    if (turns) return withStop(`You ${action.text}`);
    const isInstruction = action?.form === "base" && !action.doubtful;
    const framed = index === 0 && !isInstruction ? frame(sentence) : null;
    return asSentence(framed ?? afterLeadIn(sentence));
  });
  return reworded.join(" ");
}

/** Rewords the first sentence in its own way, and addresses the rest. */
function openingWith(text: string, reword: (first: string) => string): string {
  const [first = "", ...rest] = sentencesOf(text);
  return `${asSentence(reword(first))} ${addressed(rest)}`.trimEnd();
}

export function job(text: string): string {
  return openingWith(text, (first) => {
    const action = actionOf(asJob(first));
    const role = action === null || action.doubtful ? roleOf(first) : null;
    if (role) return `You are ${role}`;
    if (action && (isTask(action) || isActivity(action))) return `You ${action.text}`;
    return /^your?\b/i.test(first) ? first : `Your job: ${midSentence(first)}`;
  });
}

export function expertise(text: string): string {
  return addressed(sentencesOf(text), (sentence) => {
    const role = roleOf(sentence);
    if (role) return `You are ${role}`;
    if (!isFragment(sentence)) return null;
    if (/^(?:fluent|experienced|skilled|familiar) (?:in|with|at)\b/i.test(sentence)) {
      return `You are ${lowered(sentence)}`;
    }
    if (/^(?:\S+ )?(?:years|knowledge|experience) (?:of|in|with)\b/i.test(sentence)) {
      return `You have ${lowered(sentence)}`;
    }
    return `Your background: ${midSentence(sentence)}`;
  });
}

/** A heading has no subject, so "Finds slow queries" becomes "Find slow queries". */
export function title(text: string): string {
  const action = actionOf(text);
  const turns = action?.form === "third" && !(action.doubtful && NOMINAL.test(text));
  return (turns ? imperativeOf(action) : null) ?? text;
}

export function capability(text: string): string {
  return addressed(sentencesOf(text), (sentence) => {
    const action = actionOf(sentence);
    return action && isActivity(action) ? `You ${action.text}` : null;
  });
}

export function duties(titles: readonly string[]): string {
  const topics: string[] = [];
  const sentences: string[] = [];
  for (const title of titles) {
    const action = actionOf(title);
    if (action && (isTask(action) || isActivity(action)))
      sentences.push(withStop(`You ${action.text}`));
    else if (isFragment(title)) topics.push(midSentence(title));
    else sentences.push(asSentence(title));
  }
  // A word that kept its capital is unknown here, and may be a verb or another language.
  const colon = topics.some((topic) => /^[A-Z][a-z]/.test(topic)) ? ":" : "";
  if (topics.length > 0) sentences.push(`Your work covers${colon} ${listOf(topics)}.`);
  return sentences.join(" ");
}

/** "calm, blunt" and "patient, asks first" as sentences. Null for anything else. */
function fromAdjectives(sentence: string): string | null {
  if (!isEnglish(sentence)) return null;
  const parts = withoutStop(sentence).split(/ ?[,;/] ?(?:and )?| and | & /);
  const other = parts.find((part) => !part.split(/ but | yet /).every((w) => ADJECTIVE.test(w)));
  const adjectives = other === undefined ? parts : parts.slice(0, parts.indexOf(other));
  if (adjectives.length === 0) return null;
  const opening = `You are ${listOf(adjectives.map(lowered))}.`;
  if (other === undefined) return opening;
  const action = actionOf(sentence.slice(sentence.indexOf(other, adjectives.join().length)));
  return action && isTask(action) ? withStop(`${opening} You ${action.text}`) : null;
}

export function personality(text: string): string {
  const sentences = sentencesOf(text).map((sentence) => fromAdjectives(sentence) ?? sentence);
  return addressed(sentences, (sentence) =>
    isFragment(sentence) ? `Your manner: ${midSentence(sentence)}` : null,
  );
}

export function reason(text: string): string {
  return `Why: ${asSentence(text.replace(/^(?:because|since|why:|reason:) (?!of\b)/i, ""))}`;
}

/** Null for a bare topic, such as "query tuning". */
function prohibition(text: string): string | null {
  if (/^(?:you|not|do not|never|I)\b/i.test(text) && !/^never \w+s\b/i.test(text)) return text;
  const action = actionOf(text);
  if (action === null || action.form === "gerund" || !isTask(action)) return null;
  const order = imperativeOf(action);
  if (order === null) return `You ${action.text}`;
  const isAlreadyLimit = /^(?:do not|don['’]?t|never|leave|avoid|stay|only)\b/.test(order);
  return isAlreadyLimit ? order : `Do not ${order}`;
}

export function nonGoals(texts: readonly string[]): string[] {
  const topics: string[] = [];
  const sentences: string[] = [];
  for (const text of texts) {
    const [first = "", ...rest] = sentencesOf(text);
    const topic = first.replace(/^no /i, "");
    const opening = prohibition(topic);
    if (opening === null && rest.length === 0) topics.push(midSentence(withoutStop(topic)));
    else sentences.push(openingWith(text, () => opening ?? `Not your job: ${midSentence(topic)}`));
  }
  return topics.length > 0
    ? [...sentences, withStop(`Not your job: ${topics.join("; ")}`)]
    : sentences;
}

export function step(text: string): string {
  return openingWith(text.replace(/^step \d+[:.] +/i, ""), (first) => {
    const action = actionOf(first);
    const turns = action !== null && (action.form !== "gerund" || isActivity(action));
    return (turns ? imperativeOf(action) : null) ?? afterLeadIn(first);
  });
}

/** Whether the text can stand as the object of an English sentence. */
export function isTopic(text: string): boolean {
  if (
    !isEnglish(text) ||
    /^(?:when|if|asks?|someone|any ?time|I|we|you)\b|[.?:](?: |$)/i.test(text)
  ) {
    return false;
  }
  const action = actionOf(text);
  return action === null || action.form === "gerund" || !isTask(action);
}
