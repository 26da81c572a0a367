import { upperFirst } from "@/lib/text/upper-first";
import { factInWords, fieldInWords } from "./conditions/in-words";
import type { Escalation } from "./member";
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

/** The kind of person that an escalation's target stands for. */
export function targetInWords(target: string): string {
  return PEOPLE.get(target) ?? target;
}

/** Whom an escalation calls in: the person that it names, or else its target. */
export function calledBy({ target, person }: Pick<Escalation, "target" | "person">): string {
  return person || target;
}

export function personInWords(escalation: Pick<Escalation, "target" | "person">): string {
  return targetInWords(calledBy(escalation));
}

/** After these words `manager` is a person, even where a member has that id. */
const CALLED = /(?<=call(?:s|ing)? in |left with |escalates? to )`[^`]+`(?:(?:, | and )`[^`]+`)*/g;
const CODE = /`([^`]+)`(?: is (true|false|“[^”]*”))?/g;

/** One of a dry run's sentences, with titles for its ids and words for its fields. */
export function runInWords(team: Team, sentence: string): string {
  const withPeople = sentence.replace(CALLED, (people) =>
    people.replace(/`([^`]+)`/g, (_, name: string) => targetInWords(name)),
  );
  const words = withPeople.replace(CODE, (whole, name: string, value?: string) => {
    if (value)
      return factInWords(name, value.startsWith("“") ? value.slice(1, -1) : value === "true");
    if (findMember(team, name)) return titleOf(team, name);
    return /^[\p{L}\d]+(?:[._][\p{L}\d]+)+$/u.test(name) ? fieldInWords(name) : whole;
  });
  return upperFirst(words);
}
