import type { Capability, CapabilityKind } from "./capability";

type Item = Capability & { users: number };

export const STATES = ["", "used", "unused", "unbindable", "outside"] as const;
export type State = (typeof STATES)[number];

const TESTS: Record<State, (item: Item) => boolean> = {
  "": () => true,
  used: ({ users }) => users > 0,
  unused: ({ users }) => users === 0,
  unbindable: ({ unbindable }) => unbindable !== null,
  outside: ({ dataSource, undeclared }) =>
    dataSource?.isRegistered === false || undeclared.length > 0,
};

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those that hold every word of the search, in any of their texts. */
export function filterCatalog<T extends Item>(
  items: readonly T[],
  { q, kind, state }: { q: string; kind: CapabilityKind | ""; state: State },
): T[] {
  const words = fold(q).split(/\s+/).filter(Boolean);
  return items.filter((item) => {
    if ((kind && item.kind !== kind) || !TESTS[state](item)) return false;
    const { id, title, description, outputs, dataSource, undeclared } = item;
    const text = fold(
      [id, title, description, ...outputs, dataSource?.name, ...undeclared].join(" "),
    );
    return words.every((word) => text.includes(word));
  });
}
