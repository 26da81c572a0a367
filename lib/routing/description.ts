import { findClauses } from "./find-clauses";

export interface Exclusion {
  topic: string;
  /** The agent whose work it is, where the clause names one. */
  owner: string | null;
}

export interface ParsedDescription {
  /** What is left without exclusions and examples. It includes the TRIGGER clause. */
  claims: string;
  /** The phrases of its TRIGGER clause. */
  triggers: string[];
  /** What the user says in its `<example>` blocks. */
  examples: string[];
  exclusions: Exclusion[];
}

/** Far more than any host lists. */
const LONGEST_READ = 20_000;

const EXAMPLE_BLOCK = /(?:\bExamples?:[\s-]*)?<example>([\s\S]*?)(?:<\/example>|$)[\s,-]*/gi;
const USER_TURN = /\buser:\s*([\s\S]+?)(?=\b(?:assistant|user):|<commentary>|$)/gi;
const TRIGGER_CLAUSE =
  /(?:\bTRIGGER(?: (?:for|on|when))?:?|\b[Tt]riggers?(?: (?:for|on|when):?| phrases:|:)|触发词?[:：])\s*([\s\S]+?)(?=(?<!\be\.g|\bi\.e)\.(?:\s|$)|。|\n\s*\n|$)/g;
const QUOTED = /"([^"]+)"|“([^“”]+)”|「([^「」]+)」|(?<!\w)'(.{1,500}?)'(?!\w)|([^,;，；、"“「]+)/g;
/** Bounded, since in text without spaces one may start at any word and run to the end. */
const NAME = String.raw`[@\x60]*([\p{L}\p{N}][\p{L}\p{N}_-]{0,199})\x60?`;
const REFERRAL = "(?:use|see|ask|prefer|that is|that['’]s|(?:hand|defer|delegate) to)(?: the)?";
const BRACKETED_OWNER = new RegExp(`^\\s*(?:${REFERRAL} |请?(?:使用|交给)\\s*)?${NAME}`, "iu");
/** A name such as "Laravel Expert", or one with a dot in it, that fills its brackets. */
const TITLE = /^([^\s\p{Ll}]\S*(?: [^\s\p{Ll}]\S*)+|\S*\.\w+)$/u;
const TRAILING_OWNER = new RegExp(
  `(?:(?:^|[,:—–]|\\s-)\\s*${REFERRAL} |[，,]?请?(?:使用|交给)\\s*|(?<!\\s)\\s*(?:→|->)\\s*)${NAME}(?: agent)?(?: instead| for (?:that|those))?\\s*$`,
  "iu",
);
const NOT_A_NAME = /^(?:no|not|e|i|such|for|like|including|a|an|the|unless|except|only)$/i;

/** Tells what a description claims from what it leaves to others. */
export function parseDescription(text: string): ParsedDescription {
  // Claude Code's generator writes line breaks as a backslash and an n.
  const unescaped = text.slice(0, LONGEST_READ).replace(/(?<!\\)\\+n/g, "\n");
  const examples = [...unescaped.matchAll(EXAMPLE_BLOCK)].flatMap(([, block = ""]) =>
    [...block.matchAll(USER_TURN)].map(([, said = ""]) => unquoted(said.trimEnd())),
  );
  const prose = unescaped.replace(EXAMPLE_BLOCK, "\n\n");
  const clauses = findClauses(prose);
  const claims = [0, ...clauses.map(({ end }) => end)]
    .map((from, index) => prose.slice(from, clauses[index]?.start))
    .map((part, index) => (index === 0 ? part : part.replace(/^[.。!]/, "")).trim())
    .filter(Boolean)
    .join(" ");
  return {
    claims,
    triggers: [...claims.matchAll(TRIGGER_CLAUSE)].flatMap(([, list = ""]) => phrasesIn(list)),
    examples: [...new Set(examples)].filter(Boolean),
    exclusions: clauses.flatMap(({ body, end }) => exclusionsIn(prose.slice(body, end))),
  };
}

function unquoted(text: string): string {
  return text.replace(/^\\?["'“]|\\?["'”]$/g, "").trim();
}

function phrasesIn(list: string): string[] {
  return [...list.replace(/([,;:]\s*)(?:(?:or|and)\s+)?/g, "$1").matchAll(QUOTED)]
    .map((match) => unquoted((match.slice(1).find(Boolean) ?? "").trim()))
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase) && !/^(?:or|and)$/.test(phrase));
}

function exclusionsIn(body: string): Exclusion[] {
  // Brackets are kept whole, as they may hold semicolons. A bracket and a comma end an item too.
  const items =
    body
      .replace(/(?:^|\n(?<!\n[^\S\n]*\n))\s*[-*•]\s/g, ";")
      .replace(/(?<=[)）])[,，、]/g, ";")
      .match(/(?:[(（][^()（）]*[)）]|[^;；])+/g) ?? [];
  const exclusions: Exclusion[] = [];
  for (const { topic, owner } of items.map(exclusionOf)) {
    const previous = exclusions.at(-1);
    if (topic) exclusions.push({ topic, owner });
    else if (previous) previous.owner ??= owner;
  }
  return exclusions;
}

function exclusionOf(item: string): Exclusion {
  const note = /[(（]([^()（）]*)[)）][\s.]*$/.exec(item);
  const referral = note ?? TRAILING_OWNER.exec(item);
  const said = note?.[1] ?? "";
  const name = note ? (TITLE.exec(said) ?? BRACKETED_OWNER.exec(said))?.[1] : referral?.[1];
  const topic = item
    .slice(0, referral?.index)
    .replace(/\s+/g, " ")
    .replace(/^ ?(?:or |and )?|(?<![ ,.，])[ ,.，]+$/g, "");
  return { topic, owner: name && !NOT_A_NAME.test(name) ? name : null };
}
