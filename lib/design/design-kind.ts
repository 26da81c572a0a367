export const DESIGN_KINDS = ["agent", "team"] as const;
export type DesignKind = (typeof DESIGN_KINDS)[number];

export const KIND_WORDS: Record<DesignKind, { one: string; library: string }> = {
  agent: { one: "an agent", library: "Agents" },
  team: { one: "a team", library: "Teams" },
};

export function libraryPath(kind: DesignKind): string {
  return `/${kind}s`;
}

export interface DesignAddress {
  kind: DesignKind;
  slug: string;
}

/** `page` is a page under the design, such as `/versions/2`. */
export function designPath(design: DesignAddress, page = ""): string {
  return `${libraryPath(design.kind)}/${design.slug}${page}`;
}
