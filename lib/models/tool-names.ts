/** The strictest of the providers' rules, together. */
const LONGEST = 64;
const ACCEPTED = /^[a-zA-Z_][\w-]{0,63}$/;

/**
 * Gives each tool a name that every provider takes. An id that is one already stays as it is,
 * because prompts mention it. A long one keeps its end, which is the tool's own name.
 */
export function nameTools<Tool extends { id: string }>(tools: readonly Tool[]): Map<string, Tool> {
  const taken = new Set(tools.map(({ id }) => id));
  const named = new Map<string, Tool>();
  for (const tool of new Map(tools.map((each) => [each.id, each])).values()) {
    const name = ACCEPTED.test(tool.id) ? tool.id : freeName(tool.id, taken);
    taken.add(name);
    named.set(name, tool);
  }
  return named;
}

function freeName(id: string, taken: ReadonlySet<string>): string {
  const plain = id.replace(/[^\w-]+/g, "_");
  for (let count = 1; ; count++) {
    const end = `${plain}${count === 1 ? "" : `_${count}`}`.slice(1 - LONGEST);
    const name = ACCEPTED.test(end) ? end : `_${end}`;
    if (!taken.has(name)) return name;
  }
}
