import { parseDescription } from "./description";
import { findClauses } from "./find-clauses";

/** The description, with `topic` left to `owner`. Every character that was there stays. */
export function withClause(description: string, topic: string, owner: string): string {
  const plain = plainTopic(topic);
  if (!plain || hasClause(description, plain)) return description;
  const item = owner ? `${plain} (${owner.replace(/[()（）]/g, "")})` : plain;
  // Line breaks written as a backslash and an n end a clause too. The offsets must not move.
  const readable = description.replace(/(?<!\\)\\+n/g, (escaped) => "\n".padStart(escaped.length));
  const clause = findClauses(readable).findLast(
    ({ isFormal, start }) => isFormal && !isInExample(description, start),
  );
  if (clause) {
    const before = description.slice(0, clause.end);
    const joint = clause.end === clause.body || /[;；]$/.test(before) ? "" : ";";
    return `${before}${joint}${/\s$/.test(before) ? "" : " "}${item}${description.slice(clause.end)}`;
  }
  const unclosed = isInExample(description, description.length);
  const prose = unclosed ? description.slice(0, description.search(/<example>/i)) : description;
  const before = prose.trimEnd();
  const joint = before === "" ? "" : /[.!?。！？>]$/.test(before) ? " " : ". ";
  return `${before}${joint}DO NOT TRIGGER for: ${item}.${description.slice(before.length)}`;
}

export function hasClause(description: string, topic: string): boolean {
  const wanted = plainTopic(topic).toLowerCase();
  return parseDescription(description).exclusions.some(
    (exclusion) => plainTopic(exclusion.topic).toLowerCase() === wanted,
  );
}

/** Without the punctuation that would end the clause, or split it, when it is read again. */
function plainTopic(topic: string): string {
  return topic
    .replace(/[()（）]/g, " ")
    .replace(/(?:(?<!\s)\s+)?(?:[;；。]|[.!](?=\s|$))/g, ",")
    .replace(/\s+/g, " ")
    .replace(/^[ ,]+|(?<![ ,])[ ,]+$/g, "");
}

function isInExample(description: string, offset: number): boolean {
  const before = description.slice(0, offset).toLowerCase();
  return before.lastIndexOf("<example>") > before.lastIndexOf("</example>");
}
