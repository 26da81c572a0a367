import { withoutFirstPerson } from "@/lib/agent/compose/english/first-person";
import { thirdPerson } from "@/lib/agent/compose/english/verbs";
import { capitalise } from "../wording";
import { type Clause, clausesOf } from "./english-clauses";
import { itemsIn, readComplement } from "./english-complement";
import { type Opening, withoutPreamble } from "./english-opening";
import { splitProhibitions } from "./english-prohibitions";
import { type Role, roleIn } from "./english-roles";
import { unlistedVerb, type Verb, verbAt } from "./english-verbs";
import { bareJob, type Job, type Task } from "./job";

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]+(?: |$)|,(?: so)? (?=I (?:want|need) )/;
/** A pasted description goes on to say when to call the agent, which adds nothing to the job. */
const WHEN_TO_USE =
  /^(?:(?:must|should) be used|use (?:this|it|proactively|when|for)|this agent should be|trigger|do not trigger|examples?:)/i;
const RELATIVE_CLAUSE = /(?:^|,? )(?:that|who|which|to) (?:can |will |should )?(.+)$/i;
/** "Helps students understand algebra" is about understanding algebra. */
const HELPING_PEOPLE = /^helps? ((?:\S+ ){1,3}?)(?:to )?(understand|learn|practi[sc]e|with) (.+)$/i;
/** "Turns lectures into flashcards" is about flashcards, unless what comes out is only data. */
const TURNING = /^(.+?) into (?!.*\b(?:json|csv|xml|yaml|tables?|spreadsheets?|data)\b)(.+)$/i;
/** "Performs security audits" is about audits. */
const LIGHT_VERB = /^(?:perform|conduct|do|run|handle|provide|manage)$/;

export function parseEnglish(text: string): Job {
  const sentences = text
    .split(SENTENCE_END)
    .filter((sentence, index) => sentence !== "" && (index === 0 || !WHEN_TO_USE.test(sentence)));
  const splits = sentences.map((sentence) => splitProhibitions(withoutPreamble(sentence).text));
  const jobs = sentences.flatMap((sentence, index) => {
    const claims = splits[index]?.claims ?? "";
    return claims === "" ? [] : [jobIn({ ...withoutPreamble(sentence), text: claims })];
  });
  // In a paragraph, the first sentences often set the scene.
  const main = jobs.find((job) => job.kind !== null) ?? jobs.find((job) => job.tasks.length > 0);
  const job = main ?? jobs[0] ?? bareJob("");
  const others = jobs.filter((other) => other !== job);
  return {
    ...job,
    summary: withoutFirstPerson(job.summary),
    claims: jobs.map((each) => each.claims).join(". "),
    tasks: [job, ...others].flatMap((each) => each.tasks),
    concerns: [job, ...others].flatMap((each) => each.concerns),
    prohibitions: splits.flatMap((split) => split.prohibitions).map(aboutTheUser),
  };
}

function jobIn({ text, verbFirst }: Opening): Job {
  const words = text.split(" ");
  const verb = verbFirst ? verbAt(words) : openingVerb(words);
  const role = verbFirst ? null : roleIn(text.replace(/ \([^)]*\)/g, ""));
  // "Test engineer for mobile apps" opens with a noun, and "Find a good editor" with a verb.
  const opensWithNoun = verb?.form !== "third" && !/^(?:an?|the|my|our)$/i.test(words[1] ?? "");
  if (role && (!verb || (opensWithNoun && (role.field !== "" || role.rest.startsWith("for"))))) {
    return roleJob(text, role);
  }
  const helped = HELPING_PEOPLE.exec(text);
  if (helped) return helpingJob(text, helped);
  const assisted = /^helps?$/i.test(words[0] ?? "") ? assistingJob(words) : null;
  if (assisted) return assisted;
  if (verb) return verbJob(text, verb);
  if (verbFirst || looksLikeVerbAndObject(words))
    return verbJob(text, unlistedVerb(words[0] ?? ""));
  return { ...bareJob(text), summary: capitalise(text) };
}

/** "Meeting notes" and "Pitch deck feedback" open with words that only could be verbs. */
function openingVerb(words: readonly string[]): Verb | null {
  const verb = verbAt(words);
  if (!verb || verb.kind !== null || verb.form === "third") return verb;
  const hasObject = /^(?:an?|the|my|our|me|all|every|each)$/i.test(words[1] ?? "");
  const isPlain = verb.form === "base" && (!verb.oftenNoun || LIGHT_VERB.test(verb.base));
  return hasObject || isPlain ? verb : null;
}

function verbJob(text: string, first: Verb): Job {
  const words = text.split(" ");
  const clauses = clausesOf(words, first);
  const read = clauses.map((clause) => {
    const turned = clause.verb.base === "turn" && TURNING.test(clause.complement);
    const complement = turned
      ? readComplement(clause.complement.replace(TURNING, "$2 from $1"), "write", "write")
      : readComplement(clause.complement, clause.verb.base, clause.verb.kind);
    const activity = LIGHT_VERB.test(clause.verb.base) ? roleIn(complement.object) : null;
    const kind = turned ? "write" : (activity?.kind ?? kindOf(clause, complement.object));
    const task: Task = {
      kind,
      verb: clause.verb.base,
      subject: complement.subject,
      title: aboutTheUser(
        `${clause.verb.base} ${complement.subject && kind ? complement.object : clause.complement}`,
      ),
      order: aboutTheUser(`${clause.verb.base} ${clause.complement}`),
    };
    return { ...complement, task };
  });
  // In "finds and fixes flaky tests", the finding is only a part of the fixing.
  const isOnlyFinding =
    clauses.length > 1 &&
    clauses[0]?.complement === clauses[1]?.complement &&
    /^(?:find|identify|detect|diagnose)$/.test(first.base);
  if (isOnlyFinding) read.shift();
  const main = read.find(({ task }) => task.kind !== null) ?? read[0];
  const subject = main?.subject ?? read.find((each) => each.subject)?.subject ?? null;
  const isAboutSource = main?.task.kind === "extract" || main?.task.verb === "turn";
  return {
    ...bareJob(text),
    summary: capitalise(inThirdPerson(words, clauses)),
    focus: subject
      ? [main?.task.verb, main?.object, subject, isAboutSource ? main?.source : ""].join(" ")
      : text,
    kind: main?.task.kind ?? null,
    tasks: read.map(({ task }) => task),
    subject,
    concerns: read.flatMap((each) =>
      each === main || each.object !== main?.object ? each.concerns : [],
    ),
    source: read.flatMap((each) => each.source ?? []).map(aboutTheUser)[0] ?? null,
    audience: read.flatMap((each) => each.audience ?? []).map(aboutTheUser)[0] ?? null,
  };
}

/** Some verbs take their sense from the object: "writes tests", "finds flights". */
function kindOf({ verb, complement }: Clause, object: string): Task["kind"] {
  const makes = verb.kind === "write" || verb.kind === "build";
  if ((makes || verb.base === "run") && /\b(?:tests?|\w*test suites?)$/i.test(object))
    return "test";
  if (makes && /\b(?:plans?|schedules?|rotas?|itinerar(?:y|ies)|roadmaps?)$/i.test(object))
    return "plan";
  if (makes && /\bsummar(?:y|ies)$/i.test(object)) return "summarise";
  if (/^(?:find|identify|look for)$/.test(verb.base)) {
    const seeksFaults =
      /\b(?:bugs?|errors?|issues?|problems?|vulnerabilit|flaws?|leaks?|typos?|risk|gaps?|dead|unused|missing|broken|flaky|slow|duplicate|inconsisten|mistakes?|secrets?|violations?|anomal|outdated|stale|unnecessary|redundant|bottleneck|fraud|suspicious)/i;
    if (seeksFaults.test(complement)) return "review";
    return verb.base === "identify" ? "analyse" : "research";
  }
  return verb.kind;
}

function roleJob(text: string, role: Role): Job {
  const relative = RELATIVE_CLAUSE.exec(role.rest);
  const duties = withoutPreamble(relative?.[1] ?? "").text;
  const verb = openingVerb(duties.split(" "));
  const doing = verb ? verbJob(duties, verb) : bareJob("");
  const rest = verb ? role.rest.slice(0, relative?.index) : role.rest;
  const complement = readComplement(rest, "", null);
  const [, named = ""] = /^(?:in|on|at|of|for|with) (.+)$/i.exec(rest) ?? [];
  const areas = complement.concerns.length > 0 || complement.audience ? [] : itemsIn(named);
  return {
    ...doing,
    summary: capitalise(text),
    claims: text,
    focus: `${doing.focus} ${named} ${role.field} ${role.noun}`,
    kind: role.kind === "advise" ? (doing.kind ?? role.kind) : role.kind,
    role: { field: role.field || (areas[0] ?? ""), noun: role.noun },
    concerns: [...complement.concerns, ...(areas.length > 1 ? areas : []), ...doing.concerns],
    audience: doing.audience ?? (complement.audience && aboutTheUser(complement.audience)),
  };
}

/** "Helps biologists design primers" is a job of designing primers, for biologists. */
function assistingJob(words: readonly string[]): Job | null {
  const at = words.findIndex(
    (word, index) =>
      index > 1 &&
      index < 6 &&
      /s$|^(?:to|people|staff|children)$/.test(words[index - 1] ?? "") &&
      verbAt([word])?.form === "base",
  );
  const verb = at < 0 ? null : verbAt(words.slice(at));
  if (!verb) return null;
  const text = words.join(" ");
  return {
    ...verbJob(words.slice(at).join(" "), verb),
    summary: text.replace(/^helps?/i, "Helps"),
    claims: text,
    audience: aboutTheUser(words.slice(1, at).join(" ").replace(/ to$/, "")),
  };
}

function helpingJob(text: string, [, people = "", how = "", what = ""]: RegExpExecArray): Job {
  const { subject, concerns } = readComplement(what, how, null);
  return {
    ...bareJob(text),
    summary: text.replace(/^helps?/i, "Helps"),
    focus: what,
    kind: how === "with" ? "advise" : "teach",
    subject,
    concerns,
    audience: /^(?:me|us|you) $/i.test(people) ? null : aboutTheUser(people.trim()),
  };
}

/** "Waters the plants" is taken for an action, but not "Kubernetes costs" or "Sales emails". */
function looksLikeVerbAndObject([first = "", second = ""]: readonly string[]): boolean {
  if (!/^[A-Za-z][a-z]{2,}s$/.test(first) || second === "") return false;
  return (
    /(?:ates|[iy][sz]es|ifies)$/.test(first) || /^(?:an?|the|my|our|all|every|each)$/.test(second)
  );
}

function inThirdPerson(words: readonly string[], clauses: readonly Clause[]): string {
  return words
    .map((word, index) => {
      const verb = clauses.find((clause) => clause.index === index)?.verb;
      if (!verb || verb.form === "third") return word;
      const [head = ""] = verb.base.split(" ");
      return thirdPerson(head) + (word.endsWith(",") ? "," : "");
    })
    .join(" ");
}

/** The prompt speaks to the agent, for which "my" and "me" would mean someone else. */
function aboutTheUser(phrase: string): string {
  return phrase
    .trim()
    .replace(/\b(?:my|our)\b/g, "the")
    .replace(/\b(?:me|us)\b/g, "the user")
    .replace(/\b(?:I|we)(?: are| am|['’]re|['’]m)\b/g, "they are")
    .replace(/\b(?:I|we)\b(?![/-])/g, "they");
}
