import type { Span } from "@/lib/text/span";

interface Named {
  name: string;
}

export interface Mention<Person> extends Span {
  person: Person;
}

const CODE = /(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/g;
/** Not the @ of an address or a path. Chinese puts no space before it, nor after the name. */
const AT = /(?<![\w@/.])@/g;
const GOES_ON = /^(?!\p{sc=Han})[\p{L}\p{N}]/u;
const LONGEST_QUERY = 40;
const MOST_OFFERED = 6;

/** Each `@Name` outside code. Names may hold spaces, so the longest that fits is meant. */
export function findMentions<Person extends Named>(
  body: string,
  people: readonly Person[],
): Mention<Person>[] {
  const prose = body.replace(CODE, (code) => " ".repeat(code.length));
  return Array.from(prose.matchAll(AT)).flatMap(({ index: start }) => {
    const fitting = people.flatMap((person) => {
      const end = start + 1 + person.name.length;
      const fits = prose.slice(start + 1, end).toLowerCase() === person.name.toLowerCase();
      return fits && !GOES_ON.test(prose.slice(end, end + 2)) ? { start, end, person } : [];
    });
    const longest = Math.max(...fitting.map(({ end }) => end));
    return fitting.filter(({ end }) => end === longest);
  });
}

/** The Markdown with each mention in bold. */
export function markMentions(body: string, people: readonly Named[]): string {
  let [marked, done] = ["", 0];
  for (const { start, end } of findMentions(body, people)) {
    if (start < done) continue;
    const name = body.slice(start + 1, end).replace(/[\\`*_[\]<>~&]/g, "\\$&");
    // Markdown takes `**@` for emphasis only after a space, and `**` only after a letter.
    const canMark = /^\s?$/.test(body[start - 1] ?? "") && /[\p{L}\p{N}]$/u.test(name);
    marked += body.slice(done, start) + (canMark ? `**@${name}**` : `@${name}`);
    done = end;
  }
  return marked + body.slice(done);
}

/** Who may be meant by the `@…` that ends at the caret, and where it starts. */
export function completeMention<Person extends Named>(
  beforeCaret: string,
  people: readonly Person[],
): { start: number; offered: Person[] } | null {
  const start = Array.from(beforeCaret.matchAll(AT)).at(-1)?.index;
  if (start === undefined) return null;
  const typed = beforeCaret.slice(start + 1).toLowerCase();
  if (typed.length > LONGEST_QUERY) return null;
  const offered = people.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${typed}`));
  return offered.length > 0 ? { start, offered: offered.slice(0, MOST_OFFERED) } : null;
}
