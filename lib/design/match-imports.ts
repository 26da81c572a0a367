/** What tells one file or design from another at import. */
export interface Identity {
  sourcePath: string | null;
  name: string;
  /** Of the file's text; for a design, of the file last imported and of its draft. */
  fingerprints: readonly string[];
}

export interface Match<Design> {
  design: Design;
  by: "path" | "text" | "name";
}

/**
 * Finds the design that each file is a new edition of: by source path, then by identical text,
 * then by name where only one design and one file have it. No design is matched twice.
 */
export function matchImports<
  File extends Identity,
  Design extends Identity & { archived: boolean },
>(files: readonly File[], designs: readonly Design[]): Map<File, Match<Design>> {
  const matches = new Map<File, Match<Design>>();
  const claimed = new Set<Design>();

  function claim(by: Match<Design>["by"], candidatesFor: (file: File) => readonly Design[]): void {
    for (const file of files) {
      if (matches.has(file)) continue;
      const design = candidatesFor(file).find((candidate) => !claimed.has(candidate));
      if (!design) continue;
      matches.set(file, { design, by });
      claimed.add(design);
    }
  }

  const active = designs.filter(({ archived }) => !archived);
  const byPath = lookUp([...active, ...designs], ({ sourcePath }) => [sourcePath]);
  const byText = lookUp(active, ({ fingerprints }) => fingerprints);
  const byName = lookUp(active, ({ name }) => [name]);
  const filesByName = lookUp(files, ({ name }) => [name]);

  // Files from two zips or two drops may share a path, so the surest pairs go first.
  claim("path", ({ sourcePath, fingerprints }) =>
    byPath(sourcePath).filter((design) =>
      design.fingerprints.some((hash) => fingerprints.includes(hash)),
    ),
  );
  claim("path", ({ sourcePath, name }) =>
    byPath(sourcePath).filter((design) => design.name === name),
  );
  // A file dropped into the browser has no folder, and "agent.md" alone says too little.
  claim("path", ({ sourcePath }) => (sourcePath?.includes("/") ? byPath(sourcePath) : []));
  claim("text", ({ fingerprints }) => fingerprints.flatMap(byText));
  claim("name", ({ name }) =>
    name && byName(name).length === 1 && filesByName(name).length === 1 ? byName(name) : [],
  );
  return matches;
}

function lookUp<T>(
  items: readonly T[],
  keysOf: (item: T) => readonly (string | null)[],
): (key: string | null) => readonly T[] {
  const groups = new Map<string | null, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return (key) => groups.get(key) ?? [];
}
