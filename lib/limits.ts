const MB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 2 * MB,
  archiveBytes: 100 * MB,
  archiveEntries: 20_000,
  nesting: 64,
  yamlAliases: 100,
  yamlParts: 200_000,
  members: 200,
  pageRequestBytes: 16 * MB,
  historyBytes: 10 * MB,
  historyEntries: 50_000,
  mcpCallBytes: 8 * MB,
  mcpFiles: 1000,
  mcpFindings: 100,
} as const;
