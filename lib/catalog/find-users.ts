import type { Listed } from "./listed";
import { namesIn } from "./provenance";
import type { DesignUses, Use, User } from "./usage";

/** Answers who uses some capabilities, looking only at the designs that name them. */
export function userFinder(
  designs: readonly DesignUses[],
  catalog: readonly Listed[],
): (items: readonly Listed[]) => User[] {
  const naming = new Map<string, Set<DesignUses>>();
  for (const design of designs) {
    for (const { id } of [...design.draft, ...(design.live?.uses ?? [])]) {
      naming.set(id, (naming.get(id) ?? new Set()).add(design));
    }
  }
  return (items) => {
    const ids = new Set(items.flatMap((item) => idsFor(item, catalog)));
    const found = new Set([...ids].flatMap((id) => [...(naming.get(id) ?? [])]));
    return [...found].map((design) => userOf(design, ({ id }) => ids.has(id)));
  };
}

/** A tool is also granted with its whole server, and a source is used through what reads it. */
function idsFor(item: Listed, catalog: readonly Listed[]): string[] {
  if (item.kind !== "data") return [item.id, ...(/^mcp__.+?(?=__)/.exec(item.id) ?? [])];
  const reads = ({ kind, dataSource }: Listed): boolean =>
    kind !== "data" &&
    namesIn(dataSource?.name ?? "").some((name) => name.toLowerCase() === item.title.toLowerCase());
  return [item.id, ...catalog.filter(reads).flatMap((reader) => idsFor(reader, catalog))];
}

function userOf({ kind, slug, draft, live }: DesignUses, counts: (use: Use) => boolean): User {
  const [inDraft, inLive] = [draft.filter(counts), live?.uses.filter(counts) ?? []];
  const uses = [...inDraft, ...inLive];
  return {
    kind,
    slug,
    members: [...new Set(uses.flatMap(({ member }) => member ?? []))],
    ways: [...new Set(uses.map(({ way }) => way))],
    isInDraft: inDraft.length > 0,
    liveVersion: live && inLive.length > 0 ? live.version : null,
  };
}
