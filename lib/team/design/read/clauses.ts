import { entryOf, sentencesOf, withoutStop } from "@/lib/agent/compose/sentences";
import { termsOf } from "@/lib/routing/terms";

const NONE =
  /^(?:(?:none|no|nope|nothing|nobody|no one|nil|n\/?a|not applicable|not sure|unknown|tbd|don['’]?t know|no idea)(?: (?:yet|really|so far|at all|that I know of|in particular|special))?|暂?[无無]|暂?时?没有?|不知道|不清楚|不适用|未知|待定|[^\p{L}\p{N}]*)$/iu;
const COMMA = /(,\s+(?:and |but )?| and (?=\S+ \S)|[，、])/;
const DEPENDS =
  /^(?:(?:so|which|because|since|especially|unless|otherwise|within|via|on|by|with|e\.g|such as|causing|leading|down from|up from|currently)\b|导致|所以|造成|因为|尤其|否则|比如|目前|通过|并)/i;

export function isNone(text: string): boolean {
  return NONE.test(withoutStop(text.trim()).replace(/[!！]$/, ""));
}

/**
 * The separate points of an answer. A comma or an "and" parts two only where `standsAlone` holds
 * on both sides, so "over $500, ask a manager" stays whole.
 */
export function pointsOf(answer: string, standsAlone: (text: string) => boolean): string[] {
  const sentences = answer
    .split(/[\n;；。！？]/)
    .flatMap((line) => sentencesOf(entryOf(line)))
    .map((sentence) => withoutStop(sentence.trim()));
  const points = sentences.flatMap((sentence) => {
    const [first = "", ...rest] = sentence.split(COMMA);
    const found = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [joint = "", piece = ""] = rest.slice(at, at + 2);
      const open = found.pop() ?? "";
      const parts = standsAlone(open) && standsAlone(piece) && !DEPENDS.test(piece);
      found.push(...(parts ? [open, piece] : [open + joint + piece]));
    }
    return found;
  });
  return [...new Set(points.map((point) => point.trim()))].filter((point) => !isNone(point));
}

/** How many of the terms of `text` are in `other`, leaving out those of `ignored`. */
export function sharedTerms(text: string, other: string, ignored = ""): number {
  const known = new Set(termsOf(other));
  for (const term of termsOf(ignored)) known.delete(term);
  return new Set(termsOf(text).filter((term) => known.has(term))).size;
}

/** The first of those that score highest, unless none scores at all. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? items[scores.indexOf(best)] : undefined;
}
