export function wordsOf(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

function oneOf(words: string): (word: string) => boolean {
  const set = wordsOf(words);
  return (word) => set.has(word.toLowerCase().replace("’", "'"));
}

const isListedAdverb = oneOf(`
  never always only also then first just often still not sometimes perhaps besides afterwards
  nowadays regardless
`);

export function isAdverb(word: string): boolean {
  const looksLikeOne = /^\w{3,}ly$/.test(word) && !/(?:pply|eply|amily|nomaly|ssembly)$/.test(word);
  return looksLikeOne || isListedAdverb(word);
}

export const isCoordinator = oneOf("and or but then nor & /");

export const isModal = oneOf("can cannot can't must should shouldn't will won't may don't dont");

export const isRelative = oneOf("that which who when if where what how whether why because until");

/** Words that open an object, and so show that the word before them is a verb. */
export const isDeterminer = oneOf(`
  a an the every each all any no its their them it my our your me us this these those what which
  whether how why where who up out down back off one both anything everything nothing
`);

export const isPreposition = oneOf(`
  of for in on to with from by at as that against across before after under over into about when if
  without between per above below within using like such through
`);

/** Verbs that show that the word before them is a subject: "Reports include a summary". */
export const isMainVerb = oneOf(`
  is are was were has have must should can cannot will may do does don't aren't need stay pass fail
  come go get matter include contain help take run fit show live tend belong mean seem become
  remain appear exist depend require follow make give tell say arrive happen use
`);

const VERB_PHRASES = new Set(
  Object.entries({
    that: "check note state show",
    for: "check search watch scan hunt",
    on: "report focus comment act",
    to: "reply point stick aim talk deploy post push",
    with: "work deal start end lead pair open close sync",
    as: "act work",
    in: "work talk",
    like: "act talk",
    through: "walk work sort talk",
    if: "check",
  }).flatMap(([particle, verbs]) => verbs.split(" ").map((verb) => `${verb} ${particle}`)),
);

/** "Checks for" and "replies to" are verbs far more often than they are nouns. */
export function isVerbPhrase(verb: string, particle: string): boolean {
  return VERB_PHRASES.has(`${verb} ${particle}`);
}

/** Words that could be nouns, but that are verbs when a job or a task opens with them. */
export const isTaskVerb = oneOf(`
  answer audit check draft fix flag monitor plan review run scan track update build deploy merge
`);

/** What an agent does and a file or a query plan does not, which settles who "it" is. */
export const isAgentVerb = oneOf(`
  flag suggest check review report explain propose ask recommend warn look find escalate cite say
  verify summarise summarize draft know think prefer refuse identify rewrite compare hand
`);

export const isCommonNoun = oneOf(`
  a an the any all anything every new general other deep senior staff expert experienced short daily
  weekly monthly final account backend backup bug business changelog claim cloud comfort content
  contract cost customer data database dependency email error feature flake frontend incident
  infrastructure invoice legal lock meal memo memory minutes network policy postmortem privacy product
  project refund risk rollback sales schema slow sprint status style summary task team ticket unit
  user verdict web
`);
