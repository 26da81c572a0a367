import { linesOf } from "./lines";

/** Where a cursor is in a YAML file, judged by indentation, since a half-typed file does not parse. */
export interface Outline {
  /** The keys that lead to the cursor. Lists are passed through. */
  keys: string[];
  /** The cursor follows a key on its own line. */
  isValue: boolean;
  /** The other keys of the map that the cursor is in. */
  siblings: string[];
  /** The values of the file whose keys, joined by dots, match. */
  valuesAt(path: RegExp): string[];
}

interface Level {
  key: string;
  column: number;
  isBlock: boolean;
  /** The keys of the map that this key is in, so far. */
  map: string[];
}

const LINE = /^(\s*)((?:-(?:\s+|$))*)(?:([\w-]+):(?:\s+(.*)|$))?/;

/** Null inside a block of text or a comment. */
export function outlineAt(text: string, offset: number): Outline | null {
  const values: { path: string; value: string }[] = [];
  const stack: Level[] = [];
  let cursor: Omit<Outline, "valuesAt"> | null = null;

  for (const { start, end, text: whole } of linesOf(`${text}\n`)) {
    const hasCursor = start <= offset && offset <= end;
    const line = hasCursor ? text.slice(start, offset) : whole;
    const [, margin = "", dashes = "", key, value = ""] = LINE.exec(line) ?? [];
    const top = stack.at(-1);
    const isText = top?.isBlock && margin.length > top.column;
    if (isText || (hasCursor ? /(?:^|\s)#/ : /^\s*(?:#|$)/).test(line)) continue;

    const column = margin.length + dashes.length;
    let neighbour: Level | undefined;
    while ((stack.at(-1)?.column ?? -1) >= column) neighbour = stack.pop();
    const map = dashes === "" && neighbour?.column === column ? neighbour.map : [];
    if (key !== undefined) map.push(key);
    stack.push({ key: key ?? "", column, isBlock: /^[|>]/.test(value), map });

    const keys = stack.map((level) => level.key).filter(Boolean);
    if (hasCursor) cursor = { keys, isValue: key !== undefined, siblings: map };
    else values.push({ path: keys.join("."), value: value.replace(/\s#.*|["']/g, "").trim() });
  }
  const valuesAt = (place: RegExp): string[] =>
    values.flatMap(({ path, value }) => (value && place.test(path) ? [value] : []));
  return cursor && { ...cursor, valuesAt };
}
