import { asSentence, capitalised, sentencesOf, withoutStop, withStop } from "../sentences";
import { isEnglish } from "./is-english";
import { actionOf, imperativeOf } from "./second-person";
import { verbOf } from "./verbs";

const ADDRESSED = /\byour?\b/i;
const HAS_VERB =
  /\b(?:is|are|was|were|has|have|must|should|can|cannot|will|do|does|uses?|runs?|lives?|means?|we|they)\b/i;
const ROLE = /^(?:an?|senior|staff|principal|lead|experienced|seasoned|veteran|expert)\b/i;
const ADJECTIVE =
  /^(?:(?:very|quite|always|never|not|a bit|a little|slightly|\w+ly) )?(?:calm|blunt|direct|terse|brief|warm|kind|dry|firm|fair|frank|plain|strict|sharp|clear|crisp|curt|polite|precise|concise|thorough|honest|humble|formal|informal|upbeat|witty|funny|nerdy|picky|chatty|cheery|grumpy|stern|gentle|quiet|bold|quick|fast|rude|open|steady|paranoid|candid|no-nonsense|to the point|matter-of-fact|[a-z-]+(?:ful|ous|ive|ic|ical|ent|ant|ed|able|ible|less|ish|ly|ing|al))$/i;
const COMMON_OPENING =
  /^(?:an?|the|any|all|anything|every|new|general|other|deep|senior|staff|expert|experienced|[a-z]+(?:tion|sion|ment|ity|ance|ence|ing|ness|ure|ics|al|ive)s?)$/;

export function listOf(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  const isCompound = items.some((item) => /,| and /.test(item));
  const separator = items.some((item) => item.includes(",")) ? "; " : ", ";
  const last = isCompound ? `${separator}${conjunction} ` : ` ${conjunction} `;
  return items.slice(0, -1).join(separator) + last + items.at(-1);
}

/** Lowers the first letter only of a word known to be no name: "Postgres" must keep its own. */
export function midSentence(text: string): string {
  const [, word, next = ""] = /^([A-Z][a-z-]*)(?:$|,| (.))/.exec(text) ?? [];
  if (word === undefined || (/[A-Z]/.test(next) && !/^(?:An?|The)$/.test(word))) return text;
  const isCommon = COMMON_OPENING.test(word.toLowerCase()) || verbOf(word) !== null;
  return isCommon && word !== "Go" ? word.toLowerCase() + text.slice(word.length) : text;
}

function isFragment(sentence: string): boolean {
  return isEnglish(sentence) && !ADDRESSED.test(sentence) && !HAS_VERB.test(sentence);
}

type Frame = (sentence: string) => string | null;

/**
 * Puts each sentence into the second person. The first, when it has no verb to turn, goes through
 * `frame`; later ones lean on the sentence before them and are left alone.
 */
function addressed(text: string, frame: Frame = () => null): string {
  let aboutAgent = true;
  const reworded = sentencesOf(text).map((sentence, index) => {
    const action = actionOf(sentence, aboutAgent);
    const turns =
      action !== null &&
      (action.form === "third"
        ? aboutAgent || !action.doubtful
        : action.form === "gerund" && !index);
    aboutAgent = turns;
    if (turns) return withStop(`You ${action.text}`);
    const isInstruction = action !== null && !action.doubtful;
    return asSentence((index === 0 && !isInstruction ? frame(sentence) : null) ?? sentence);
  });
  return reworded.join(" ");
}

function withArticle(role: string): string {
  const text = midSentence(role);
  if (/^an? /.test(text)) return text;
  return `${/^[aeiou]/i.test(text) ? "an" : "a"} ${text}`;
}

export function job(text: string): string {
  const [first = "", ...rest] = sentencesOf(text);
  const action = actionOf(first);
  const isClear = action !== null && !(action.doubtful && action.form === "base");
  const opening = isClear
    ? `You ${action.text}`
    : /^your?\b/i.test(first)
      ? first
      : `Your job: ${isEnglish(first) ? midSentence(first) : first}`;
  return [asSentence(opening), addressed(rest.join(" "))].join(" ").trimEnd();
}

export function expertise(text: string): string {
  return addressed(text, (sentence) => {
    if (!isFragment(sentence)) return null;
    const phrase = midSentence(sentence);
    if (/^(?:expert|fluent|experienced|skilled|familiar) (?:in|with|at)\b/i.test(phrase)) {
      return `You are ${phrase.charAt(0).toLowerCase()}${phrase.slice(1)}`;
    }
    if (/^(?:\S+ )?(?:years|knowledge|experience|understanding) (?:of|in|with)\b/i.test(phrase)) {
      return `You have ${phrase.charAt(0).toLowerCase()}${phrase.slice(1)}`;
    }
    const isRole =
      ROLE.test(phrase) && /^[^,.]*(?:eer|per|ner|ter|yer|ger|tor|ist|yst|tect|DBA)\b/.test(phrase);
    return isRole ? `You are ${withArticle(phrase)}` : `What you know and work with: ${phrase}`;
  });
}

export function capability(text: string): string {
  return addressed(text);
}

export function duties(titles: readonly string[]): string {
  const topics: string[] = [];
  const sentences: string[] = [];
  for (const title of titles) {
    const action = actionOf(title);
    if (action && (!action.doubtful || action.form === "third")) {
      sentences.push(withStop(`You ${action.text}`));
    } else if (isFragment(title)) topics.push(midSentence(withoutStop(title)));
    else sentences.push(asSentence(title));
  }
  if (topics.length > 0) sentences.push(`Your work covers: ${topics.join("; ")}.`);
  return sentences.join(" ");
}

function traits(sentence: string): string | null {
  if (!isEnglish(sentence) || ADDRESSED.test(sentence)) return null;
  const parts = withoutStop(sentence).split(/\s*[,;/]\s*(?:and )?| and | & /);
  const isTrait = (part: string) => part.split(/ (?:but|yet) /).every((w) => ADJECTIVE.test(w));
  const firstOther = parts.findIndex((part) => !isTrait(part));
  const adjectives = firstOther < 0 ? parts : parts.slice(0, firstOther);
  if (adjectives.length === 0) return null;
  const opening = `You are ${listOf(adjectives).toLowerCase()}.`;
  if (firstOther < 0) return opening;
  const rest = sentence.slice(sentence.indexOf(parts[firstOther] ?? "", adjectives.join().length));
  const action = actionOf(rest);
  return action && action.form !== "gerund" ? `${opening} You ${action.text}` : null;
}

export function personality(text: string): string {
  const sentences = sentencesOf(text).map((sentence) => withStop(traits(sentence) ?? sentence));
  return addressed(sentences.join(" "), (sentence) =>
    isFragment(sentence) ? `Your manner: ${midSentence(sentence)}` : null,
  );
}

export function reason(text: string): string {
  return `Why: ${asSentence(text.replace(/^(?:because|since|why:|reason:) (?!of\b)/i, ""))}`;
}

export function nonGoal(text: string): string {
  const [first = "", ...rest] = sentencesOf(text);
  const topic = first.replace(/^(?:no|not) (?!(?:for|an?|to|responsible)\b)/i, "");
  const action = actionOf(topic);
  const imperative = action && imperativeOf(action);
  const isNegative = /^(?:do not|don['’]t|never|leave|avoid|stay|only)\b/.test(imperative ?? "");
  let opening = `Not your job: ${isEnglish(topic) ? midSentence(topic) : topic}`;
  if (imperative && isNegative) opening = imperative;
  else if (imperative && (!action.doubtful || action.form === "third")) {
    opening = `Do not ${imperative}`;
  } else if (action && !imperative) opening = `You ${action.text}`;
  else if (/^(?:you|not)\b/i.test(topic)) opening = topic;
  return [opening, ...rest].map(asSentence).join(" ");
}

export function step(text: string): string {
  const [first = "", ...rest] = sentencesOf(text.replace(/^step \d+[:.] */i, ""));
  const action = actionOf(first);
  const opening = action && action.form !== "base" ? imperativeOf(action) : null;
  return [asSentence(opening ?? first), addressed(rest.join(" "))].join(" ").trimEnd();
}

/** Outcomes mostly open with their own subject ("Tests run in…"), so only a sure verb is turned. */
export function criterion(text: string): string {
  const action = actionOf(text);
  const turns = action?.form === "third" && !action.doubtful;
  return withStop(turns ? `You ${action.text}` : capitalised(text));
}
