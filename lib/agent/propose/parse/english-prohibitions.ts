import { roleIn } from "./english-roles";
import { unlistedVerb, verbAt } from "./english-verbs";

const NEGATION =
  /(?:^|[,;]? (?:and|but|yet|while) |[,;:(—–] ?| - | )(?:(?:it|you|that|which|who) )?(?:(?:must|should|will|shall|may|can) )?(never|^not|(?:must|should|may|shall|will|does|do) not|(?:doesn|don|mustn|shouldn|won|can)['’]?t|cannot|is not allowed to|without|no|avoid(?:s|ing)?)(?: ever)? /gi;
const RELATIVE = /^ (?:that|which|who) /i;
const NEXT_CLAUSE =
  /[;)]|,? (?:but|and (?:only|always|then|instead)|instead|just) |, (?:only|always|it) /i;

export interface Split {
  claims: string;
  /** Each is a rule as the person put it, in lower case: "never push to main", "no jargon". */
  prohibitions: string[];
}

/** Takes "and never contacts customers" and "without changing code" out of one sentence. */
export function splitProhibitions(sentence: string): Split {
  for (const match of sentence.matchAll(NEGATION)) {
    const before = sentence.slice(0, match.index);
    const after = sentence.slice(match.index + match[0].length);
    if (!isProhibition(before, match[0], after)) continue;

    const later = splitProhibitions(after);
    const [forbidden = ""] = later.claims.split(NEXT_CLAUSE, 1);
    const resumed = later.claims.slice(forbidden.length).replace(/^\)/, "");
    return {
      claims: `${before}${resumed}`.replace(/^[,; ]+(?:but )?/, "").trim(),
      prohibitions: [asRule(match[1] ?? "", forbidden), ...later.prohibitions],
    };
  }
  return { claims: sentence, prohibitions: [] };
}

function isProhibition(before: string, negation: string, after: string): boolean {
  if (/without/i.test(negation)) return verbAt(after.split(" "))?.form === "gerund";
  // "Finds pages with a title and no author" forbids nothing.
  if (/^ \w+ no $/i.test(negation)) return false;
  if (before === "" || /^[,;:(—–]|^ (?:and|but|yet|while|-) /.test(negation)) return true;
  // "Finds tests that never fail" and "explains why builds don't pass" forbid nothing.
  const isAboutAgent =
    roleIn(before) !== null &&
    !/ (?:that|which|who) /.test(before) &&
    verbAt(before.split(" "))?.form !== "third";
  return RELATIVE.test(negation) && isAboutAgent;
}

function asRule(negation: string, forbidden: string): string {
  if (/^avoid/i.test(negation)) return `avoid ${forbidden.trim()}`;
  return /^no$/i.test(negation) ? `no ${forbidden.trim()}` : `never ${asOrder(forbidden)}`;
}

/** "edits or deletes files" gives "edit or delete files". */
function asOrder(phrase: string): string {
  const words = phrase.trim().split(" ");
  const first = verbAt(words.slice(0, 1)) ?? unlistedVerb(words[0] ?? "");
  return words
    .map((word, index) => {
      const comma = word.endsWith(",") ? "," : "";
      if (index === 0) return first.base.replace(/,$/, "").replace(/^ha$/, "have") + comma;
      const follows = /^(?:or|and|nor)$|,$/.test(words[index - 1] ?? "");
      const verb = follows ? verbAt([word]) : null;
      const isLast = index === words.length - 1;
      if (!verb || verb.form !== first.form || (verb.oftenNoun && isLast && index > 2)) return word;
      return verb.base + comma;
    })
    .join(" ");
}
