export const TOKEN_SCOPES = ["read", "write", "publish"] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

export const SCOPE_MEANINGS: Record<TokenScope, string> = {
  read: "Lists and exports designs. Every token has it.",
  write: "Imports, adds cases and evaluates.",
  publish: "Makes a version live, under the gates and the approval policy.",
};

export const LONGEST_TOKEN_DAYS = 3_650;
