import { splitProse } from "@/lib/rules/prose";
import type { Commission } from "./commission";
import { isOtherLanguage } from "./language";
import { headingsOf } from "./sections";

const REFUSAL =
  /^(?:(?:i['’]m|i am) (?:sorry|unable|not able|afraid)|sorry\b|i apologi[sz]e|unfortunately,? i\b|i (?:can['’]?t|cannot|won['’]t|must decline)|as an ai\b|很?抱歉|对不起|我(?:无法|不能)|申し訳|es tut mir leid|(?:je suis )?désolé|lo siento|desculpe|извините)/i;
const PREAMBLE =
  /^(?:(?:sure|certainly|of course|absolutely|okay|ok|great|gerne?|natürlich|claro|bien sûr|конечно)[,.!:]|here(?:['’]s| is| are)\b|below is\b|i(?:['’]ve| have) (?:re|updated|made|tight|sharp|draft|fixed)|[#* ]*(?:(?:revised|rewritten|updated|improved|new) )?(?:description|prompt|section|version|text)[* ]*:|hier ist\b|voici\b|aquí (?:está|tienes)|好的|当然|以下是|下面是)/i;
const SIGN_OFF =
  /^[*_(> ]*(?:let me know|(?:i )?hope (?:this|that)|would you like|feel free to|if you(?:['’]d| would) like|i(?:['’]ve| have)? (?:kept|made|re\w+|changed|tightened)|(?:key )?changes(?: made)?\W*:|this (?:version|revision|rewrite)\b|希望(?:这|对)|如需(?:进一步|调整|修改))/im;
/** The tags that the text was sent in. */
const OUR_TAGS = /<\/?(?:text|background|instruction|keep)>/;
const STUTTER = /(\p{L}[^\n]{1,60}?)\1{7}/u;
const OPEN_END = /(?:[,，、(（]|^#{1,6} .*)$/;
const STOP = /[.!?。！？]$/;
const MID_WORD = /[\p{Ll}\p{sc=Han}]$/u;

/** Why a reply is no text of the kind that was asked for, or null if it is one. */
export function findNonsense(commission: Commission, text: string): string | null {
  const { original, field, voice, task } = commission;
  const isNew = (test: (one: string) => boolean) => test(text) && !test(original);
  if (!/[\p{L}\p{N}]/u.test(text)) return "The model's reply was empty.";
  if (isNew((one) => REFUSAL.test(one))) return "The model refused.";
  if (isNew((one) => /^---\n[\w-]+:/.test(one))) {
    return "The model wrote frontmatter, which would change the agent's name or tools.";
  }
  const lostOpening = opensOnHeading(original) && !opensOnHeading(text) && hasHeading(text);
  const isDocument = field === "description" && isNew(hasHeading);
  if (lostOpening || isDocument || isNew(hasChatter)) {
    return "The model put remarks of its own around the text.";
  }
  if (
    isNew((one) => STUTTER.test(one)) ||
    mostRepeats(text) > Math.max(3, mostRepeats(original) * 2)
  ) {
    return "The model repeated itself.";
  }
  if (
    isNew(hasOpenFence) ||
    isNew((one) => OPEN_END.test(lastLine(one))) ||
    breaksOff(commission, text)
  ) {
    return "The model's text breaks off before its end.";
  }
  if (
    task.kind !== "mend" &&
    field === "prompt" &&
    !task.instruction &&
    text.length < original.length / 5
  ) {
    return "The model left out most of the text.";
  }
  const prose = (one: string) => ownProse(one, commission);
  if (isOtherLanguage(prose(voice), prose(text))) {
    return "The model wrote in another language than yours.";
  }
  return null;
}

const hasHeading = (text: string): boolean => headingsOf(text).length > 0;
const opensOnHeading = (text: string): boolean => headingsOf(text)[0]?.start === 0;
const hasOpenFence = (text: string): boolean => splitProse(text).unclosed !== null;
const lastLine = (text: string): string => text.slice(text.lastIndexOf("\n") + 1);

function hasChatter(text: string): boolean {
  const ending = text
    .split(/\n\s*\n/)
    .slice(1)
    .slice(-2)
    .join("\n");
  return PREAMBLE.test(text) || SIGN_OFF.test(ending) || OUR_TAGS.test(text);
}

/** A list item or a one-line description may do without a stop. A paragraph may not. */
function breaksOff({ original, field }: Commission, text: string): boolean {
  const last = lastLine(text);
  const isParagraph = field === "prompt" ? /^\p{L}/u.test(last) : /[.。]\s*\S/.test(last);
  return isParagraph && STOP.test(original) && MID_WORD.test(last) && !/https?:\S+$/.test(last);
}

function mostRepeats(text: string): number {
  const counts = new Map<string, number>();
  for (const part of text.split(/\n|(?<=[.!?。])\s*/)) {
    const words = part.replace(/[^\p{L}]+/gu, "");
    if (words.length >= 12) counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values());
}

/** Without what has to stay word for word, whatever its language. */
function ownProse(text: string, { hardRules }: Commission): string {
  const body = text.replace(/^#{1,6} .*/gm, "");
  return hardRules.reduce((rest, rule) => rest.replace(rule, ""), body);
}
