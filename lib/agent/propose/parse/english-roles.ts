import type { ActionKind } from "../action";

const NOUNS_BY_KIND: [ActionKind, string][] = [
  [
    "review",
    `reviewer auditor checker inspector critic validator linter scanner proofreader evaluator
    detector grader review reviews audit audits`,
  ],
  ["write", "writer author copywriter editor generator drafter ghostwriter creator writing"],
  [
    "calculate",
    "calculator forecaster estimator accountant bookkeeper controller statistician forecasting",
  ],
  ["analyse", "analyst investigator analyser analyzer scientist analysis"],
  ["build", "developer engineer programmer builder coder dev administrator development"],
  ["fix", "fixer debugger optimiser optimizer troubleshooter resolver debugging refactoring"],
  ["test", "tester testing"],
  ["research", "researcher scout finder research"],
  ["triage", "triager classifier router moderator screener sorter triage"],
  ["plan", "planner scheduler coordinator organiser organizer planning"],
  ["monitor", "monitor watcher tracker watchdog monitoring"],
  ["translate", "translator interpreter translation"],
  ["summarise", "summariser summarizer"],
  ["answer", "responder representative rep concierge receptionist chatbot"],
  ["design", "designer architect"],
  ["teach", "tutor teacher coach mentor trainer instructor explainer partner"],
  ["extract", "extractor parser converter scraper transcriber formatter"],
  [
    "advise",
    `expert specialist advisor adviser consultant strategist guru pro assistant helper agent
    subagent bot manager master lead officer lawyer counsel recruiter marketer owner`,
  ],
];

const KINDS: ReadonlyMap<string, ActionKind> = new Map(
  NOUNS_BY_KIND.flatMap(([kind, nouns]) => nouns.split(/\s+/).map((noun) => [noun, kind] as const)),
);

const ARTICLE_AND_PRAISE =
  /^(?:(?:an?|the|my|our|expert|senior|junior|experienced|seasoned|friendly|helpful|strict|careful|elite|professional|world-class|skilled|good|smart|simple|comprehensive|dedicated|personal|patient|meticulous|specialized|specialised),?\s+(?!(?:in|on|at|for|who|that)\b))+/i;
const END_OF_PHRASE =
  /\s+(?=(?:for|in|on|of|with|that|who|which|to|at|from|about|speciali[sz]\w+ (?:in|on)|focus(?:ed|ing) on|covering|using)\b)|\s*(?=[,:;(—–]|\s-\s)/i;
const MAX_WORDS = 7;

export interface Role {
  kind: ActionKind;
  field: string;
  noun: string;
  /** What follows the noun: "for Python services". */
  rest: string;
}

/** Reads "A Kubernetes cost expert", and the name of an activity such as "Contract review". */
export function roleIn(text: string): Role | null {
  const plain = text.replace(ARTICLE_AND_PRAISE, "");
  const [phrase = ""] = plain.split(END_OF_PHRASE, 1);
  const words = phrase.split(" ");
  if (words.length > MAX_WORDS) return null;
  let noun = words.pop()?.toLowerCase() ?? "";
  // Any trade will do in "a sommelier who…".
  const isPerson = /^an? /i.test(text) && /^ who /i.test(plain.slice(phrase.length));
  let kind = KINDS.get(noun) ?? (isPerson ? "advise" : undefined);
  if (!kind) return null;
  // In "code review agent", it is the word before that says what is done.
  const before = words.at(-1)?.toLowerCase() ?? "";
  const kindBefore = kind === "advise" ? KINDS.get(before) : undefined;
  if (kindBefore) {
    words.pop();
    [noun, kind] = [before, kindBefore];
  }
  return { kind, field: words.join(" "), noun, rest: plain.slice(phrase.length).trim() };
}
