import { wordsOf } from "./word-classes";

/** Words that are verbs wherever they stand. */
const PLAIN_VERBS = wordsOf(`
  accept achieve acknowledge adapt add adjust admit advise agree allocate allow analyse analyze
  annotate anticipate apologise apologize apply appraise approve argue arrange ask assemble assess
  assign assist assume attach avoid be begin believe bisect brainstorm bring calculate calibrate
  carry choose cite clarify classify clean collaborate collect combine come communicate compare
  compile complete compose compress compute conduct configure confirm connect consider consolidate
  consult continue contribute convert coordinate correct create curate debug decide declare decline
  deduplicate define delegate delete deliver derive describe detect determine develop devise
  diagnose dig disable discover discuss distil distill distinguish do draw earn edit educate
  eliminate enable encourage enforce enrich ensure enter escalate establish evaluate examine execute
  expand expect explain explore expose extend facilitate feel fetch fill find finish follow forget
  gather generate get give go grow harden have help hide identify ignore illustrate implement
  improve include inform ingest insist inspect install integrate interpret introduce invent
  investigate isolate justify keep know learn leave let lint listen locate look lower maintain make
  manage meet migrate mitigate moderate modify narrow negotiate notice notify observe obtain onboard
  operate orchestrate organise organize oversee paraphrase parse pay perform persuade pick pinpoint
  polish praise predict prefer prepare present preserve prevent produce promote proofread propose
  protect prove provide prune publish put raise reach read rebase rebuild receive recommend
  reconcile reconstruct recover redact reduce refactor refer refine refuse reject rely remember
  remind remove rename reorder rephrase replace reproduce require rerun resize resolve respect
  respond restate restore restructure retrieve revert revise rewrite rotate save say scrape secure
  see seek select sell send separate serve shorten skim solve speak spend stay stop streamline strengthen
  submit suggest supervise take teach tell think tidy tighten transcribe translate treat triage
  troubleshoot try tune turn uncover understand use validate vet wait want warn weigh write
`);

/** Words that are as likely to be nouns: "reviews code", but "code reviews". */
const NOUN_VERBS = wordsOf(`
  act address aim alert answer archive attack audit author balance benchmark block book break brief
  budget build bump cache call capture catalogue catch challenge change chart chase check close cluster
  coach code comment commit contact control copy count cover craft critique cross-check cut deal
  debate deploy design diff direct document double-check draft drive drop email end estimate
  experiment export extract fact-check fail file filter fit fix flag focus forecast format forward
  frame grade grep group guard guess guide hand handle highlight hold hunt import index instrument
  interview issue join judge label launch lead limit link list load log map mark match measure
  mention mentor merge mock model monitor move name need note offer open order outline own package
  pair pass patch pause pin pitch place plan play point port post price print probe process profile
  promise prototype provision pull push quarantine query question quote rank rate reason record
  redesign refund release repair repeat replay reply report request research restart retry return
  review roll route run sample scaffold scale scan schedule scope score screen search segment set
  shape share ship show sign size sketch skip sort source split spot start state stick store
  stress-test structure study supply support surface survey sync tag tailor talk target test time
  touch trace track train transform trim update upgrade upload value view walk watch weight work
`);

const VERB_ENDING = /^[a-z-]{3,}(?:i[sz]e|ify)$/;
const NOUNS_WITH_VERB_ENDINGS = wordsOf(`
  expertise enterprise exercise franchise merchandise premise precise concise otherwise likewise
  surprise
`);
const IRREGULAR: Readonly<Record<string, string>> = { is: "be", has: "have" };

export interface Verb {
  base: string;
  form: "base" | "third" | "gerund";
  mayBeNoun: boolean;
}

function isVerb(word: string): boolean {
  if (PLAIN_VERBS.has(word) || NOUN_VERBS.has(word)) return true;
  if (VERB_ENDING.test(word)) return !NOUNS_WITH_VERB_ENDINGS.has(word);
  const stem = /^(?:re|auto|co)-(.+)$/.exec(word)?.[1];
  return stem !== undefined && isVerb(stem);
}

/** "fixes" to "fix", "queries" to "query": by spelling alone, so it suits unlisted verbs too. */
export function withoutThirdPerson(word: string): string {
  if (/[^aeiou]ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|sh|ch|x|zz|o|cus)es$/.test(word) ? -2 : -1);
}

/** "verify" gives "verifies", and "look for" gives "looks for". */
export function thirdPerson(verb: string): string {
  return verb.replace(/^\S+/, (word) => {
    if (word === "quiz") return "quizzes";
    if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
    return /(s|sh|ch|x|z|o)$/.test(word) ? `${word}es` : `${word}s`;
  });
}

function stemsOf(word: string): { form: Verb["form"]; stems: string[] } {
  if (isVerb(word)) return { form: "base", stems: [word] };
  if (word.endsWith("ing")) {
    const stem = word.slice(0, -3);
    const undoubled = /(.)\1$/.test(stem) ? [stem.slice(0, -1)] : [];
    return { form: "gerund", stems: [stem, `${stem}e`, ...undoubled] };
  }
  if (Object.hasOwn(IRREGULAR, word)) return { form: "third", stems: [IRREGULAR[word] ?? word] };
  if (!word.endsWith("s")) return { form: "base", stems: [] };
  return { form: "third", stems: [word.slice(0, -1), withoutThirdPerson(word)] };
}

export function verbOf(word: string): Verb | null {
  if (!/^[A-Za-z][a-z-]+$/.test(word)) return null;
  const { form, stems } = stemsOf(word.toLowerCase());
  const base = stems.find(isVerb);
  return base === undefined ? null : { base, form, mayBeNoun: NOUN_VERBS.has(base) };
}
