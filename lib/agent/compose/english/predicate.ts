import { type Verb, verbOf, withoutThirdPerson } from "./verbs";

/** What a sentence says that the agent does, freed from the person it was typed in. */
export interface Predicate {
  /** Follows "you": "find and fix bugs", "are calm", "do not guess". */
  text: string;
  /** How it was typed. */
  form: Verb["form"];
  /** True when the first word could equally open a noun phrase, as in "Test coverage". */
  doubtful: boolean;
}

const ADVERB = /^(?:never|always|only|also|then|first|just|often|still|not|\w{3,}ly)$/i;
const COORDINATOR = /^(?:and|or|but|then|nor|&|\/)$/i;
const OBJECT =
  /^(?:a|an|the|every|each|all|any|no|its|their|them|it|my|our|your|me|us|this|these|those|what|which|whether|how|why|where|who|up|out|down|back|off|one|both|anything|everything|nothing)$/i;
const PREPOSITION =
  /^(?:of|for|in|on|to|with|from|by|at|as|that|against|across|before|after|under|over|into|about|when|if|without|between|per|above|below|within|using|like|such)$/i;
const FINITE =
  /^(?:is|are|was|were|has|have|must|should|can|cannot|will|may|do|does|need|needs|stay|stays|pass|passes|fail|fails|come|comes|go|goes|get|gets|matter|matters)(?:n['’]t)?$/i;
const MODAL = /^(?:can|cannot|can['’]t|must|should|shouldn['’]t|will|won['’]t|may|don['’]t)$/i;
/** What follows these words as verbs, and seldom follows them as nouns. */
const VERB_PHRASE =
  /^(?:(?:check|note|state|show) that|(?:check|search|watch|scan|hunt) for|(?:report|focus|comment|act) on|(?:reply|point|stick|aim|talk|link) to|(?:work|deal|start|end|lead|pair|open|close) with|(?:act|work) as|work in|stop (?:when|if|at))$/;
const RELATIVE = /^(?:that|which|who|when|if|where|what|how|whether|why|because|until)$/i;

/** Words, with each mark of punctuation, code span and quotation as one piece between them. */
const PIECE = /`[^`]*`|"[^"]*"|“[^”]*”|[\p{L}\p{N}]+(?:['’._-][\p{L}\p{N}]+)*|\S/gu;

function isWord(piece: string | undefined): piece is string {
  return piece !== undefined && /^[\p{L}\p{N}`"“]/u.test(piece);
}

function isAdverb(piece: string | undefined): boolean {
  return piece !== undefined && ADVERB.test(piece) && verbOf(piece) === null;
}

/** Whether the words after a verb that may be a noun read as its object. */
function takesObject(verb: Verb, next: string | undefined, afterNext: string | undefined): boolean {
  if (!isWord(next) || COORDINATOR.test(next) || FINITE.test(next)) return false;
  if (PREPOSITION.test(next)) return VERB_PHRASE.test(`${verb.base} ${next}`);
  const isParticiple = /(?:ed|en|ing)$/.test(next);
  return !(isParticiple && (!isWord(afterNext) || PREPOSITION.test(afterNext)));
}

function unlistedVerb(word: string, next = ""): Verb | null {
  if (!/^[A-Za-z][a-z]+[^sui]s$/.test(word)) return null;
  if (!/^(?:a|an|the|every|each|them|its|my|our|your)$/.test(next)) return null;
  return { base: withoutThirdPerson(word.toLowerCase()), form: "third", mayBeNoun: false };
}

function leadingVerb(pieces: readonly string[], at: number, hasSubject: boolean): Verb | null {
  const [word = "", next, afterNext] = pieces.slice(at, at + 3);
  const verb = verbOf(word) ?? unlistedVerb(word, hasSubject ? "the" : next);
  if (verb === null || hasSubject || at > 0) return verb;
  if (next === "of" || next === ":" || (next !== undefined && FINITE.test(next))) return null;
  if (!verb.mayBeNoun || verb.form === "gerund") return verb;
  const joinsVerb = verbOf(afterNext ?? "")?.form === verb.form;
  if (next === "," || COORDINATOR.test(next ?? "")) return joinsVerb ? verb : null;
  return takesObject(verb, next, afterNext) ? verb : null;
}

/** "Test names are short": a later verb shows that the opening words were its subject. */
function hasOwnSubject(pieces: readonly string[]): boolean {
  for (const piece of pieces.slice(1, 6)) {
    if (!isWord(piece) || RELATIVE.test(piece) || /^(?:to|you|it|they|and|sure)$/.test(piece))
      break;
    if (/^(?:is|are|was|were|must|should|has|have|can|cannot|will)$/.test(piece)) return true;
  }
  return false;
}

function secondPerson(verb: Verb): string {
  return verb.base === "be" ? "are" : verb.base;
}

/** The later verbs that share the first one's subject: "finds bugs and *fixes* them". */
function coordinatedVerbs(pieces: readonly string[], first: number, form: Verb["form"]) {
  const found = new Map<number, string>();
  let last = first;
  let inClause = false;
  for (let at = first + 1; at < pieces.length; at++) {
    const piece = pieces[at] ?? "";
    if (/^[,;]$/.test(piece) || piece === "then") inClause = false;
    if (RELATIVE.test(piece) && verbOf(pieces[at + 1] ?? "")?.form === form) inClause = true;
    let before = at - 1;
    while (isAdverb(pieces[before]) && !COORDINATOR.test(pieces[before] ?? "")) before--;
    const joint = before;
    while (/^[,;]$/.test(pieces[before] ?? "") || COORDINATOR.test(pieces[before] ?? "")) before--;
    if (before === joint || inClause || piece !== piece.toLowerCase()) continue;
    if (/^doesn['’]t$/.test(piece)) found.set(at, "do not");
    const verb = verbOf(piece) ?? unlistedVerb(piece, before === last ? "the" : pieces[at + 1]);
    if (verb?.form !== form) continue;
    const mayBeNoun = verb.mayBeNoun || form === "gerund";
    const isChained = before === last || joint < at - 1;
    if (!isChained && mayBeNoun && !takesObject(verb, pieces[at + 1], pieces[at + 2])) continue;
    found.set(at, secondPerson(verb));
    last = at;
  }
  return found;
}

/** Null when the text does not open with a verb, give or take an adverb. */
export function predicateOf(text: string, hasSubject = false): Predicate | null {
  const matches = [...text.matchAll(PIECE)];
  const pieces = matches.map((match) => match[0]);
  const at = pieces.findIndex((piece) => !isAdverb(piece));
  const opening = pieces[at] ?? "";
  const changes = new Map(pieces.slice(0, at + 1).map((piece, i) => [i, piece.toLowerCase()]));
  let form: Verb["form"] = /^don/i.test(opening) ? "base" : "third";
  let doubtful = false;

  if (/^doesn['’]?t$/i.test(opening)) changes.set(at, "do not");
  else if (!MODAL.test(opening)) {
    const verb = leadingVerb(pieces, at, hasSubject);
    if (verb === null) return null;
    const mayBeSubject = !hasSubject && at === 0 && (verb.mayBeNoun || verb.form === "gerund");
    if (mayBeSubject && hasOwnSubject(pieces)) return null;
    doubtful = mayBeSubject && !OBJECT.test(pieces[1] ?? "");
    form = verb.form;
    changes.set(at, secondPerson(verb));
  }
  if (form !== "base") {
    for (const [index, word] of coordinatedVerbs(pieces, at, form)) changes.set(index, word);
    if (pieces[at + 1] === "its") changes.set(at + 1, "your");
  }
  let index = 0;
  return { text: text.replace(PIECE, (piece) => changes.get(index++) ?? piece), form, doubtful };
}
