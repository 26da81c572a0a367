const ENTRY = /^([A-Za-z][\w-]*): (?:"([^"\\]*)"|(\p{L}.*))$/u;
const NOT_TEXT = /^(?:true|false|null)$/i;
const MORE_THAN_TEXT = /: |:$| #|\t|\s$/;

/**
 * Most frontmatter is one line of text for each key, which is read here many times faster than
 * by a YAML parser. Null for anything else.
 */
export function readSimpleYaml(source: string): Record<string, string> | null {
  const entries: [string, string][] = [];
  for (const line of source.split("\n")) {
    if (line === "") continue;
    const [, key, quoted, plain = ""] = ENTRY.exec(line) ?? [];
    if (!key || NOT_TEXT.test(key) || NOT_TEXT.test(plain) || MORE_THAN_TEXT.test(plain)) {
      return null;
    }
    entries.push([key, quoted ?? plain]);
  }
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
