import { termsOf, wordsOf } from "./terms";
import { type Token, tokenOf } from "./token";

/** Two words that together mean what the last one does, and not what each does alone. */
const COMPOUNDS = `release notes changelog
change log changelog
pull request pr
merge request pr
code review pr
review code pr
version control git
continuous integration ci
continuous delivery cd
quality assurance qa
technical debt refactor
machine learning ml
deep learning ml
language model llm
artificial intelligence ai
user interface ui
front end frontend
back end backend
user experience ux
screen reader accessibility
command line cli
web service api
site reliability sre
penetration test pentest
smart contract blockchain
data protection privacy
human resources hr
real estate realtor
help desk helpdesk`;

const WORD_FOR = new Map(
  COMPOUNDS.split("\n").map((line) => [
    termsOf(line).slice(0, 2).join(" "),
    wordsOf(line).slice(2).map(tokenOf),
  ]),
);

/** With one word in place of each compound. */
export function withCompounds(tokens: readonly Token[]): Token[] {
  const words = tokens.map(({ term }, at) => WORD_FOR.get(`${term} ${tokens[at + 1]?.term}`));
  return tokens.flatMap((token, at) => words[at] ?? (words[at - 1] ? [] : token));
}

/** The word that each compound means, under the compound's own spelling. */
export function meantBy(tokens: readonly Token[]): Token[] {
  return tokens.flatMap(({ term, text }, at) => {
    const next = tokens[at + 1];
    const meant = next ? (WORD_FOR.get(`${term} ${next.term}`) ?? []) : [];
    return meant.map((token) => ({ ...token, text: `${text} ${next?.text}` }));
  });
}
