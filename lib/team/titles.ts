import { upperFirst } from "@/lib/text/upper-first";
import { factInWords, fieldInWords } from "./conditions/in-words";
import { findMember, type Team } from "./team";

const PEOPLE = new Map([
  ["human", "a person"],
  ["manager", "a manager"],
  ["on-call", "whoever is on call"],
]);

/** What people call the member with this id. */
export function titleOf(team: Team, id: string): string {
  return findMember(team, id)?.role || id;
}

/** Whom an escalation calls in. */
export function personInWords(target: string): string {
  return PEOPLE.get(target) ?? target;
}

const CODE = /(call(?:s|ing)? in )?`([^`]+)`(?: is (true|false|“[^”]*”))?/g;

/** One of a dry run's sentences, with titles for its ids and words for its fields. */
export function runInWords(team: Team, sentence: string): string {
  const words = sentence.replace(CODE, (whole, calling, name: string, value?: string) => {
    if (calling) return `${calling}${personInWords(name)}`;
    if (value)
      return factInWords(name, value.startsWith("“") ? value.slice(1, -1) : value === "true");
    if (findMember(team, name)) return titleOf(team, name);
    return /^[\p{L}\d]+(?:[._][\p{L}\d]+)+$/u.test(name) ? fieldInWords(name) : whole;
  });
  return upperFirst(words);
}
